package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/web"
)

type serveCommand struct {
	specArgument
	Addr string `default:"${default_addr}" placeholder:"HOST:PORT" help:"${serve_addr}"`
}

const defaultAddr = "127.0.0.1:8080"

var serveVars = kong.Vars{
	"default_addr": defaultAddr,
	"serve_addr": "Where to listen (" + defaultAddr + "). " +
		"A port alone is on loopback, and port 0 picks a free one.",
}

// headerTimeout is how long a client may take to send a request's headers.
const headerTimeout = 10 * time.Second

func (*serveCommand) Help() string {
	return `It serves the site and nothing else, until Ctrl+C.

Examples:

	infotrail serve
	infotrail serve preset=paper --addr 127.0.0.1:0`
}

func (s *serveCommand) Run(ctx context.Context, c console) error {
	site, err := s.site(ctx, c)
	if err != nil {
		return err
	}
	return serve(ctx, s.Addr, web.Handler(site), c.out)
}

// serve listens at an address, prints it to out, and serves until the context ends.
func serve(ctx context.Context, addr string, handler http.Handler, out io.Writer) error {
	if _, err := strconv.Atoi(addr); err == nil {
		addr = "127.0.0.1:" + addr
	}
	ctx, release := catchSignals(ctx)
	defer release()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf(
			"%w; choose another address, or let --addr 127.0.0.1:0 pick a free port", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: headerTimeout}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	fmt.Fprintf(out, "Infotrail is at http://%s/\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
