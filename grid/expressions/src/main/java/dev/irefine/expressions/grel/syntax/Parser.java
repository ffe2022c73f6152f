package dev.irefine.expressions.grel.syntax;

import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Token.Kind;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Recursive descent over this grammar, where an operation has three levels of precedence.
 *
 * <pre>
 * operation = chain (operator chain)*
 * chain     = primary ("." name | "." name "(" list ")" | "[" list "]")*
 * primary   = literal | "-" number | name | name "(" list ")" | "(" operation ")" | "[" list "]"
 * list      = (operation ("," operation)*)?
 * </pre>
 */
public final class Parser {
  /** How deep brackets may nest, which bounds the stack of every pass over the tree. */
  public static final int MAX_DEPTH = 300;

  private final String code;
  private final Set<String> functions;
  private final Lexer lexer;
  private final List<String> scope = new ArrayList<>();
  private Token token;
  private int slots;
  private int depth;

  private Parser(String code, Set<String> functions) {
    this.code = code;
    this.functions = functions;
    this.lexer = new Lexer(code);
    this.token = lexer.next();
  }

  /** Parses {@code code}, or refuses it with the place of the mistake. */
  public static SyntaxTree parse(String code, Set<String> functions) {
    var parser = new Parser(code, functions);
    Node root = parser.operation(0);
    return new SyntaxTree(root, parser.slots, parser.token.span().start());
  }

  /** Whether the text can follow a dot. */
  public static boolean isName(String text) {
    return Lexer.isName(text);
  }

  private Node nested() {
    if (++depth > MAX_DEPTH) {
      throw syntaxError("brackets nest more than " + MAX_DEPTH + " deep", "Split it into steps.");
    }
    Node node = operation(0);
    depth--;
    return node;
  }

  private Node operation(int precedence) {
    var operands = new ArrayList<Node>();
    var operators = new ArrayList<Operator>();
    while (true) {
      operands.add(precedence == Operator.HIGHEST_PRECEDENCE ? chain() : operation(precedence + 1));
      Operator operator = Operator.of(token, precedence);
      if (operator == null) {
        return operators.isEmpty()
            ? operands.get(0)
            : new Node.Operation(List.copyOf(operands), List.copyOf(operators));
      }
      operators.add(operator);
      advance();
    }
  }

  private Node chain() {
    Node subject = primary();
    var links = new ArrayList<Link>();
    while (token.is(".") || token.is("[")) {
      links.add(accept("[") ? Chains.call("get", list("]")) : member(advance()));
    }
    return Chains.of(subject, links);
  }

  private Link member(Token dot) {
    if (token.kind() != Kind.NAME) {
      throw syntaxError("a name is missing after the dot", "Write other names as [\"a name\"].");
    }
    Token name = advance();
    if (accept("(")) {
      return Chains.call(function(name), list(")"));
    }
    var span = new SourceRange(dot.span().start(), name.span().end());
    return new Node.Field(name.text(), span, /* dotted= */ true);
  }

  private Node primary() {
    if (token.is("/")) {
      token = lexer.regex();
    }
    if (token.kind() == Kind.LITERAL) {
      Token literal = advance();
      return new Node.Literal(literal.value(), literal.span());
    } else if (token.kind() == Kind.NAME) {
      Token name = advance();
      return accept("(") ? call(name) : variable(name);
    } else if (accept("-")) {
      return negative();
    } else if (accept("[")) {
      return new Node.ArrayOf(list("]"));
    } else if (accept("(")) {
      Node inner = nested();
      close(")");
      return inner;
    }
    throw syntaxError("a value is missing", "Give a string, a number, a variable or a call.");
  }

  private Node negative() {
    if (token.value() instanceof Long whole) {
      return new Node.Literal(-whole, advance().span());
    } else if (token.value() instanceof Double real) {
      return new Node.Literal(-real, advance().span());
    }
    throw syntaxError("only a number can follow a leading minus", "Write 0 - x to negate x.");
  }

  private Node variable(Token name) {
    if (name.text().equals("null")) {
      return new Node.Literal(null, name.span());
    }
    int slot = scope.lastIndexOf(name.text());
    return slot < 0 ? new Node.Global(name.text()) : new Node.Local(slot);
  }

  private Node call(Token name) {
    Optional<Control> control = Control.named(name.text());
    if (control.isPresent()) {
      return controlled(control.get());
    }
    String function = function(name);
    List<Node> arguments = list(")");
    if (arguments.isEmpty()) {
      return new Node.BareCall(function);
    }
    Link link = Chains.call(function, arguments.subList(1, arguments.size()));
    return Chains.of(arguments.get(0), List.of(link));
  }

  private Node controlled(Control control) {
    int outerScope = scope.size();
    var arguments = new ArrayList<Node>();
    for (int position = 0; position < control.arity(); position++) {
      if (position > 0 && !accept(",")) {
        throw misuse(control, "needs another argument");
      }
      arguments.add(control.declaresAt(position) ? declaration(control, outerScope) : nested());
      if (position == control.firstBranch()) {
        scope.subList(outerScope, scope.size()).clear();
      }
    }
    if (token.is(",")) {
      throw misuse(control, "has too many arguments");
    }
    close(")");
    return new Node.Controlled(control, List.copyOf(arguments));
  }

  private Node declaration(Control control, int outerScope) {
    if (token.kind() != Kind.NAME || token.text().equals("null")) {
      throw misuse(control, "needs the name of a variable, without quotes,");
    } else if (scope.lastIndexOf(token.text()) >= outerScope) {
      throw misuse(control, "needs two different names");
    }
    scope.add(advance().text());
    slots = Math.max(slots, scope.size());
    return new Node.Local(scope.size() - 1);
  }

  private List<Node> list(String closer) {
    var items = new ArrayList<Node>();
    if (!token.is(closer)) {
      do {
        items.add(nested());
      } while (accept(","));
    }
    close(closer);
    return List.copyOf(items);
  }

  private String function(Token name) {
    if (!functions.contains(name.text())) {
      throw SyntaxErrors.unknownFunction(code, name, functions);
    }
    return name.text();
  }

  private void close(String closer) {
    if (!accept(closer)) {
      throw syntaxError("\"" + closer + "\" is missing", "Add it, or a comma or operator.");
    }
  }

  private boolean accept(String symbol) {
    boolean found = token.is(symbol);
    if (found) {
      advance();
    }
    return found;
  }

  private Token advance() {
    Token current = token;
    token = lexer.next();
    return current;
  }

  private Refusal misuse(Control control, String cause) {
    return syntaxError(control.keyword() + " " + cause, "Write " + control.signature() + ".");
  }

  private Refusal syntaxError(String cause, String remedy) {
    return SyntaxErrors.at(code, token.span().start(), cause, remedy);
  }
}
