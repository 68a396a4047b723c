package spec

var channelView = View{
	Name: "channel", Label: "Value of information",
	Panels: []Option{{Value: "main", Label: "Main"}},
}
