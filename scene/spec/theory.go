package spec

var theoryView = View{
	Name: "theory", Label: "Theory",
	Panels: []Option{{Value: "main", Label: "Main"}},
}
