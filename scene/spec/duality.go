package spec

var dualityView = View{
	Name: "duality", Label: "Duality",
	Panels: []Option{{Value: "main", Label: "Main"}},
}
