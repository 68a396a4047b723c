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

	"github.com/infotrail/infotrail/web"
)

type serveCommand struct {
	specArgument
	Addr string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (${default}). A port alone is on loopback, and port 0 picks a free one."`
}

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

func serve(ctx context.Context, addr string, handler http.Handler, out io.Writer) error {
	if _, err := strconv.Atoi(addr); err == nil {
		addr = "127.0.0.1:" + addr
	}
	ctx, release := catchSignals(ctx)
	defer release()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address, or let --addr 127.0.0.1:0 pick a free port", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	fmt.Fprintf(out, "Infotrail is at http://%s/\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
