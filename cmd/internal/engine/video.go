package engine

// video is a clip whose frames the shell is fetching for the browser's encoder.
type video struct{}
