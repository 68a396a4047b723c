package script

import (
	"slices"

	"go.starlark.net/syntax"
)

// The functions that rewritten code calls. No script can write, and so hide, these names.
const (
	productName = "<product>"
	percentName = "<percent>"
	methodName  = "<method>"
	numberName  = "<number>"
	equalName   = "<equal>"
	keysName    = "<keys>"
)

// mostNesting keeps the compiler, which recurses over the tree, within a browser's stack.
const mostNesting = 300

// rewrite turns the operations that Starlark does not guard, or does not do as Python
// does, into calls of this package's functions.
func rewrite(file *syntax.File) (err error) {
	// Walk calls the function with nil once it is done with a node's children.
	var path []syntax.Node
	line := 0
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			rewriteChildren(path[len(path)-1])
			path = path[:len(path)-1]
			return true
		}
		switch node := node.(type) {
		case *syntax.Ident:
			line = int(node.NamePos.Line)
		case *syntax.BinaryExpr:
			line = int(node.OpPos.Line)
		}
		if len(path) > mostNesting {
			if err == nil {
				err = mistakef(line, tooNested)
			}
			return false
		}
		path = append(path, node)
		return true
	})
	return err
}

// rewriteChildren rewrites the expressions that a node holds.
func rewriteChildren(node syntax.Node) {
	for _, child := range childrenOf(node) {
		*child = rewritten(*child)
	}
	switch node := node.(type) {
	case *syntax.CallExpr:
		if dot, ok := node.Fn.(*syntax.DotExpr); ok && slices.Contains(addedMethods, dot.Name.Name) {
			name := &syntax.Literal{Token: syntax.STRING, TokenPos: dot.Dot, Value: dot.Name.Name}
			node.Fn = call(methodName, dot.Dot, dot.X, name)
		}
	case *syntax.ForStmt:
		if !is[*syntax.CallExpr](node.X) {
			node.X = call(keysName, node.For, node.X)
		}
	case *syntax.AssignStmt:
		if node.Op != syntax.EQ && isArithmetic(node.Op-syntax.PLUS_EQ+syntax.PLUS) {
			node.RHS = counted(node.RHS, node.OpPos)
		}
		if node.Op == syntax.STAR_EQ && !isFloat(node.RHS) {
			node.RHS = call(productName, node.OpPos, node.RHS)
		}
	}
}

// childrenOf returns the places in a node that hold an expression whose value is used.
func childrenOf(node syntax.Node) []*syntax.Expr {
	var list []syntax.Expr
	switch n := node.(type) {
	case *syntax.AssignStmt:
		return []*syntax.Expr{&n.RHS}
	case *syntax.ExprStmt:
		return []*syntax.Expr{&n.X}
	case *syntax.ReturnStmt:
		return []*syntax.Expr{&n.Result}
	case *syntax.IfStmt:
		return []*syntax.Expr{&n.Cond}
	case *syntax.WhileStmt:
		return []*syntax.Expr{&n.Cond}
	case *syntax.ForStmt:
		return []*syntax.Expr{&n.X}
	case *syntax.ForClause:
		return []*syntax.Expr{&n.X}
	case *syntax.IfClause:
		return []*syntax.Expr{&n.Cond}
	case *syntax.Comprehension:
		return []*syntax.Expr{&n.Body}
	case *syntax.LambdaExpr:
		return []*syntax.Expr{&n.Body}
	case *syntax.ParenExpr:
		return []*syntax.Expr{&n.X}
	case *syntax.UnaryExpr:
		return []*syntax.Expr{&n.X}
	case *syntax.DotExpr:
		return []*syntax.Expr{&n.X}
	case *syntax.BinaryExpr:
		return []*syntax.Expr{&n.X, &n.Y}
	case *syntax.IndexExpr:
		return []*syntax.Expr{&n.X, &n.Y}
	case *syntax.DictEntry:
		return []*syntax.Expr{&n.Key, &n.Value}
	case *syntax.CondExpr:
		return []*syntax.Expr{&n.Cond, &n.True, &n.False}
	case *syntax.SliceExpr:
		return []*syntax.Expr{&n.X, &n.Lo, &n.Hi, &n.Step}
	case *syntax.CallExpr:
		list = n.Args
	case *syntax.ListExpr:
		list = n.List
	case *syntax.TupleExpr:
		list = n.List
	}
	places := make([]*syntax.Expr, len(list))
	for i := range list {
		places[i] = &list[i]
	}
	return places
}

// rewritten returns what takes the place of an expression, which may be nil.
func rewritten(expr syntax.Expr) syntax.Expr {
	e, ok := expr.(*syntax.BinaryExpr)
	if ok && (e.Op == syntax.EQL || e.Op == syntax.NEQ) {
		return compared(e)
	}
	if !ok || !isArithmetic(e.Op) {
		return expr
	}
	if e.Op == syntax.PERCENT && isText(e.X) {
		return call(percentName, e.OpPos, e.X, e.Y)
	}
	e.X, e.Y = counted(e.X, e.OpPos), counted(e.Y, e.OpPos)
	if e.Op == syntax.STAR && !isFloat(e.X) && !isFloat(e.Y) {
		return call(productName, e.OpPos, e.X, e.Y)
	}
	return e
}

// compared makes True equal 1 and False equal 0, as in `if won == 1`. The result is still
// a comparison, for [counted] to find.
func compared(e *syntax.BinaryExpr) syntax.Expr {
	if isText(e.X) || isText(e.Y) {
		return e
	}
	e.X = call(equalName, e.OpPos, e.X, e.Y)
	e.Y = &syntax.Literal{Token: syntax.INT, TokenPos: e.OpPos, Value: int64(1)}
	return e
}

func isText(expr syntax.Expr) bool {
	literal, ok := expr.(*syntax.Literal)
	return ok && literal.Token == syntax.STRING
}

func isArithmetic(op syntax.Token) bool { return op >= syntax.PLUS && op <= syntax.PERCENT }

// counted makes a comparison count as 1 or 0, as in wins += reward > 0.
func counted(expr syntax.Expr, at syntax.Position) syntax.Expr {
	if e, ok := withoutBrackets(expr).(*syntax.BinaryExpr); ok {
		if e.Op >= syntax.LT && e.Op <= syntax.NEQ || e.Op == syntax.IN || e.Op == syntax.NOT_IN {
			return call(numberName, at, expr)
		}
	}
	return expr
}

// isFloat reports whether an expression is sure to be a float, if it has a value at all.
// A product with one needs no guard.
func isFloat(expr syntax.Expr) bool {
	switch e := withoutBrackets(expr).(type) {
	case *syntax.Literal:
		return e.Token == syntax.FLOAT
	case *syntax.BinaryExpr:
		keepsFloats := e.Op == syntax.PLUS || e.Op == syntax.MINUS || e.Op == syntax.STAR
		return e.Op == syntax.SLASH || keepsFloats && (isFloat(e.X) || isFloat(e.Y))
	}
	return false
}

func withoutBrackets(expr syntax.Expr) syntax.Expr {
	if brackets, ok := expr.(*syntax.ParenExpr); ok {
		return withoutBrackets(brackets.X)
	}
	return expr
}

func call(name string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	function := &syntax.Ident{NamePos: at, Name: name}
	return &syntax.CallExpr{Fn: function, Lparen: at, Args: args, Rparen: at}
}
