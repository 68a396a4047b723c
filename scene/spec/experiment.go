package spec

var experimentView = View{
	Name: "experiment", Label: "Experiment",
	Panels: []Option{{Value: "main", Label: "Main"}},
}
