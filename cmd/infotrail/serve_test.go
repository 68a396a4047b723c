package main

import (
	"net/netip"
	"testing"

	"github.com/alecthomas/kong"
)

func TestServeDefaultsToLoopback(t *testing.T) {
	t.Parallel()
	var command serveCommand
	if err := kong.ApplyDefaults(&command, specVars, serveVars); err != nil {
		t.Fatal(err)
	}
	if address, err := netip.ParseAddrPort(command.Addr); err != nil || !address.Addr().IsLoopback() {
		t.Errorf("the default address is %q (%v)", command.Addr, err)
	}
}
