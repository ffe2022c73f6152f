package dev.irefine.expressions.grel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Control;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Any text is refused in words or gives a cell, no error quotes Java, and leniency changes only
 * what says that it may. {@code -Dfuzz.rounds=N} and {@code -Dfuzz.seed=N} run more.
 */
@Tag("slow")
class GrelFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1);
  private static final List<String> FUNCTIONS = FunctionLibrary.names().stream().sorted().toList();

  /** A value of every type, those at the ends of a range, and what some function takes as code. */
  private static final List<String> VALUES =
      words(
          """
          null  true  false  0  1  -1  3  2.5  -0.0  1e300  0.0/0  1.0/0  2147483648  -2147483648
          9223372036854775807  -9223372036854775807-1  ''  '\t'  'a'  'a b c'  'Ünï🙂'  '\ud83d'  '12'
          '1,5'  '('  '$9'  '${x}'  '\\\\'  '%'  '%zz'  '%d'  '%.2f'  '%s%s'  '%-d'  '%tY'  '%c'
          '\\\\u12'  '&#x110000;'  '"a,b'  'a\\nb'  'yyyy-MM-dd'  'yy b'  "'"  'de'  '2020-02-30'
          '2020-01-31'  '1/2/03 4:05 pm EST'  '99999999999'  'days'  'years'  'nanos'  'time'
          'millisecond'  'url'  'urlpath'  'html'  'xml'  'csv'  'javascript'  'base64'  'base16'
          'utf-8'  'ISO-2022-CN'  'soundex'  'metaphone'  'doublemetaphone'  'beider-morse'
          'daitch-mokotoff'  'p>b'  'p:eq('  'p:matches([)'  'value'  'v'  'http://a.org/?b=%41'
          'http://a:99999999999'  '{"a":'  /a/  /(a)|(b)/  /^/  /[^a]+/  []  [null,1]  ['a','b']
          ['']  [[1],[]]  [cell]  '[1,null,{}]'.parseJson()  '{"a":{"date":1}}'.parseJson()
          '1e999'.parseJson()  ''.parseJson()  'null'.parseJson()  '<p>a<b>c'.parseHtml()
          '<p>'.parseXml().select('p')  '<p>'.parseXml().select('p')[0]  now()
          now().inc(999990000,'years')  value  cell  cells  cells.bad  row  row.record
          row.record.cells  row.record.cells.v  cross(0)  params.x  x
          """);

  private static final List<String> OPERATORS = words("+  -  *  /  %  ==  !=  <  >=  =");
  private static final List<String> FIELDS = words("a  v  value  cells  record  index  recon");
  private static final List<String> DEBRIS =
      words("(  )  [  ]  ,  .  '  \"  /  \\  -  <>  e  9  🙂  \ud83d  \0  \r  grel:  null  x");

  private static final Pattern JAVA = Pattern.compile("java\\.|Exception|@\\p{XDigit}{5}| failed");

  private final Random random = new Random(Long.getLong("fuzz.seed", 1));
  private final Map<String, String> faults = new TreeMap<>();
  private final FakeGrid grid =
      new FakeGrid(List.of("v", "bad")).add("a", new CellError("bad")).add(null, 7L);

  @AfterEach
  void noneWasFound() {
    assertThat(faults).isEmpty();
  }

  @Test
  void everyFunctionTakesEveryValue() {
    for (String function : FUNCTIONS) {
      check(function + "()");
      VALUES.forEach(value -> check(function + "(" + value + ")"));
      for (int i = 0; i < 150 * ROUNDS; i++) {
        check(function + "(" + several(2 + random.nextInt(2 + i % 2), () -> pick(VALUES)) + ")");
      }
    }
  }

  /** Random arguments seldom all fit, so these reach further into a function. */
  @Test
  void everyExampleTakesAnotherValueForOneOfItsOwn() {
    Pattern literal = Pattern.compile("'[^']*'|\\b[\\d.]+\\b(?![.(])|/[^/ ]+/");
    for (GrelReference.Entry entry : GrelReference.entries()) {
      String example = entry.example();
      for (var own : literal.matcher(example).results().toList()) {
        for (String value : VALUES) {
          check(
              example.substring(0, own.start()) + "(" + value + ")" + example.substring(own.end()));
        }
      }
    }
  }

  @Test
  void nestedExpressionsRunAndMangledOnesAreRefused() {
    for (int i = 0; i < 4_000 * ROUNDS; i++) {
      var source = new StringBuilder(expression(3));
      check(source.toString());
      int at = random.nextInt(source.length());
      check(source.replace(at, at + random.nextInt(3), pick(DEBRIS)).toString());
    }
  }

  private void check(String source) {
    try {
      Expression expression = Expression.parse(source);
      // Renaming and inlining rewrite the text, which must stay readable.
      expression.rename(Map.of("v", "a 'b'")).withParameters(Map.of("x", -1L)).ofPair();
      grid.lenient = false;
      List<Object> results = grid.evaluate(expression, "v");
      grid.lenient = true;
      List<Object> lenient = grid.evaluate(expression, "v");
      if (!expression.dependsOnLeniency()) {
        assertThat(lenient.stream().map(EvaluationResults::toCell))
            .as(source)
            .isEqualTo(results.stream().map(EvaluationResults::toCell).toList());
      }
      for (Object result : Stream.concat(results.stream(), lenient.stream()).toList()) {
        Object cell = EvaluationResults.toCell(result);
        assertThat(CellJson.read(CellJson.write(cell))).as(source).isEqualTo(cell);
        EvaluationResults.describe(result);
        inspect(result, source);
      }
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).as(source).contains(" at line ").endsWith("^");
      assertThat(Expression.tryParse(source)).as(source).isEmpty();
    } catch (RuntimeException crash) {
      faults.putIfAbsent(crash.toString(), source);
    }
  }

  private void inspect(Object result, String source) {
    if (result instanceof Object[] elements) {
      Arrays.stream(elements).forEach(element -> inspect(element, source));
    } else if (result instanceof CellError error && JAVA.matcher(error.message()).find()) {
      faults.putIfAbsent(error.message().replaceAll("\\d+|\".*\"|'.*'", "_"), source);
    }
  }

  private String expression(int depth) {
    Supplier<String> inner = () -> expression(depth - 1);
    return switch (depth == 0 ? 0 : random.nextInt(8)) {
      case 0, 1 -> pick(VALUES);
      case 2 -> "(" + inner.get() + " " + pick(OPERATORS) + " " + inner.get() + ")";
      case 3 -> "[" + several(random.nextInt(3), inner) + "]";
      case 4 -> "(" + inner.get() + ")[" + several(1 + random.nextInt(2), inner) + "]";
      case 5 -> "(" + inner.get() + ")." + pick(FIELDS);
      case 6 -> pick(FUNCTIONS) + "(" + several(1 + random.nextInt(3), inner) + ")";
      default -> control(inner);
    };
  }

  /** A range stays short, since one that reaches the limit takes a second. */
  private String control(Supplier<String> inner) {
    return Pattern.compile("\\w+(?=[,)])")
        .matcher(pick(List.of(Control.values())).signature())
        .replaceAll(
            part ->
                switch (part.group()) {
                  case "name" -> "x";
                  case "index" -> "i";
                  case "from", "to", "step" -> pick(words("0  3  -1  2.5  'a'  null  0.0/0"));
                  default -> Matcher.quoteReplacement(inner.get());
                });
  }

  private static String several(int count, Supplier<String> each) {
    return Stream.generate(each).limit(count).collect(joining(", "));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("  |\n"));
  }
}
