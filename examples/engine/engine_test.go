package main

import (
	"testing"

	"github.com/duelrules/duelrules/conformance"
)

func TestFeatures(t *testing.T)   { conformance.Features(t, subject()) }
func TestProperties(t *testing.T) { conformance.Properties(t, subject()) }
