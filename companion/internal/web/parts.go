package web

import (
	"strings"

	"hotline/companion/internal/web/markup"
)

// Parts is the page in pieces, for a site that has no host.
type Parts struct {
	// Head is HTML for the head element, and has the style.
	Head string
	// Script lacks the class Connection, and does not call start.
	Script string
}

// PageParts returns the pieces that are the same for every view and language.
func PageParts() Parts {
	return Parts{markup.String(head()), strings.Replace(Joined(files, "script/*.js"), Joined(files, "script/connection.js"), "", 1)}
}

// Body returns the HTML of the elements that the script works on, already showing a view.
func Body(view Rendering) string { return markup.String(body(view)) }
