package bundle

import (
	"fmt"

	"github.com/evanw/esbuild/pkg/api"
)

// mainModule is where the shell's modules start.
const mainModule = "main.js"

// keepMainWhole puts all that the page needs at its start into one file.
//
// esbuild makes a file for each module that is loaded on first use, and one for each set of
// modules that some of those share. That would cut the start into a dozen requests. So this
// wraps each such module in one that also imports the main module: then they all share all of it.
var keepMainWhole = api.Plugin{
	Name: "keep main whole",
	Setup: func(build api.PluginBuild) {
		const wrappers = "lazy"
		build.OnResolve(api.OnResolveOptions{Filter: `^\./`},
			func(args api.OnResolveArgs) (api.OnResolveResult, error) {
				if args.Kind != api.ResolveJSDynamicImport {
					return api.OnResolveResult{}, nil
				}
				return api.OnResolveResult{Path: args.Path, Namespace: wrappers}, nil
			})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: wrappers},
			func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				wrapper := fmt.Sprintf("import './%s'; export * from %q;", mainModule, args.Path)
				folder := build.InitialOptions.AbsWorkingDir
				return api.OnLoadResult{Contents: &wrapper, ResolveDir: folder}, nil
			})
	},
}
