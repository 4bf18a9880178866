package book

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// source is a Markdown file, from which the nodes of its syntax tree are read as plain text.
type source []byte

// text returns a node's words on one line, without markup.
func (s source) text(node ast.Node) string {
	if leaf, ok := node.(*ast.Text); ok {
		if leaf.SoftLineBreak() {
			return string(leaf.Value(s)) + " "
		}
		return string(leaf.Value(s))
	}
	return strings.Join(s.texts(node), "")
}

// texts returns the text of each child: the items of a list, or the cells of a row.
func (s source) texts(node ast.Node) []string {
	var texts []string
	for child := range children(node) {
		texts = append(texts, s.text(child))
	}
	return texts
}

func (s source) table(node ast.Node) [][]string {
	var rows [][]string
	for row := range children(node) {
		rows = append(rows, s.texts(row))
	}
	return rows
}

// comment returns the items between <!-- and -->, which semicolons separate.
func (s source) comment(block *ast.HTMLBlock) []string {
	raw := string(block.Lines().Value(s))
	if block.HasClosure() {
		raw += string(block.ClosureLine.Value(s))
	}
	raw = strings.Join(strings.Fields(raw), " ")
	return items(strings.TrimSuffix(strings.TrimPrefix(raw, "<!--"), "-->"), ";")
}

func items(list, separator string) []string {
	var items []string
	for item := range strings.SplitSeq(list, separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func children(node ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			if !yield(child) {
				return
			}
		}
	}
}
