// Command zip packs a folder into a ZIP archive beside it, so that "make dist"
// needs no zip program.
package main

import (
	"archive/zip"
	"errors"
	"log"
	"os"
)

func main() {
	folder := os.Args[1]
	file, err := os.Create(folder + ".zip")
	if err != nil {
		log.Fatal(err)
	}
	archive := zip.NewWriter(file)
	if err := errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), file.Close()); err != nil {
		log.Fatal(err)
	}
}
