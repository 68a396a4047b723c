package spec

import "github.com/infotrail/infotrail/assets"

// The keys that every view reads.
var (
	Title = text(Field{
		Name: "title", Label: "Title", Group: "Picture", Max: 120,
		Help: "A title above the picture.",
	})
	Caption = text(Field{
		Name: "caption", Label: "Caption", Group: "Picture", Max: 400,
		Help: "Your own words beneath the picture in the page, in place of the usual caption.",
	})
	Panels = set(Field{
		Name: "panels", Label: "Panels", Group: "Picture", fallback: "panels=",
		Help: "Which panels to show.",
	})
	Layers = set(Field{
		Name: "layers", Label: "Layers", Group: "Picture",
		Help: "Which marks to show. Hide some to let students predict first; nothing else moves.",
	})
	Units = choice(Field{
		Name: "units", Label: "Units", Group: "Picture", Default: "nats", shared: true,
		Options: []Option{{Value: "nats", Label: "nats"}, {Value: "bits", Label: "bits"}},
		Help:    "The unit in which pictures show information. Links and data always use nats.",
	})
	Theme = choice(Field{
		Name: "theme", Label: "Theme", Group: "Picture", Default: "light", shared: true,
		Options: []Option{
			{Value: "light", Label: "Light"},
			{Value: "dark", Label: "Dark"},
			{Value: "projector", Label: "Projector"},
			{Value: "auto", Label: "Automatic"},
		},
		Help: "Projector has stronger contrast, heavier lines and larger type. Automatic is " +
			"light or dark as each reader's device is set, and light in exported pictures.",
	})
	Controls = set(Field{
		Name: "controls", Label: "Controls", shared: true,
		Options: []Option{
			{Value: "views", Label: "View tabs"},
			{Value: "caption", Label: "Caption"},
			{Value: "play", Label: "Play bar"},
			{Value: "settings", Label: "Settings"},
			{Value: "export", Label: "Export"},
			{Value: "embed", Label: "Embed"},
		},
		Help: "Which parts of the page to show round the picture.",
	})
	Lesson = integer(Field{
		Name: "lesson", Label: "Lesson step", Min: 1, Max: float64(len(assets.Lesson())),
		tied: true,
		Help: "A step of the guided lesson. In a link with no view it also sets up that step's " +
			"scene.",
	})
)

var commonKeys = []*Field{
	Title.Field, Caption.Field, Panels.Field, Layers.Field,
	Units.Field, Theme.Field, Controls.Field, Lesson.Field, Learners.Field,
}
