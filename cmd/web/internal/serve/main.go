// Command serve serves a folder to this machine alone, for "make serve".
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
)

func main() {
	port := flag.String("port", "8080", "the port; 0 takes any that is free")
	flag.Parse()
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Open http://%v/ in a browser. Ctrl-C stops the server.\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(flag.Arg(0)))))
}
