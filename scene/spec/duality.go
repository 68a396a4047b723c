package spec

var dualityView = View{
	Name: "duality", Label: "Duality", Input: UtilityList,
	Defaults: "utility=0,1,2&info=0.2",
	Keys: []*Field{
		Utility.Field, Prior.Field, Measure.Field, Alpha.Field, Info.Field, Triangle.Field,
	},
	Panels: []Option{
		{Value: "ball", Label: "Information ball"},
		{Value: "polar", Label: "Polar set"},
		{Value: "numbers", Label: "Radius, inequality and distances"},
	},
	Layers: []Option{
		{Value: "curve", Label: "Optimal trajectory"},
		{Value: "sets", Label: "Ball and polar set"},
		{Value: "tangent", Label: "Optimum and supporting lines"},
		{Value: "measure", Label: "Free measure"},
	},
}
