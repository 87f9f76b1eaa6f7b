// Package answer has the answers that the command and the page both give: their JSON, and their sentences.
package answer
