package dev.irefine.expressions.grel.vectorized;

import com.google.common.primitives.Ints;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Method;
import dev.irefine.expressions.grel.value.CharacterClass;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.model.vector.TextVector;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the kernel for a method of text. All its further arguments must be literals. */
final class TextMethods {
  private TextMethods() {}

  /** The kernels for a chain of methods that each give text, as one. Empty if any has none. */
  static Optional<Function<TextSlices, TextSlices>> chain(List<Link> links) {
    var kernels = new ArrayList<UnaryOperator<TextSlices>>();
    for (Iterator<Link> rest = links.iterator(); rest.hasNext(); ) {
      UnaryOperator<TextSlices> kernel = kernel(Call.of(rest.next()), rest);
      if (kernel == null) {
        return Optional.empty();
      }
      kernels.add(kernel);
    }
    return Optional.of(
        subject -> {
          TextSlices texts = subject;
          for (UnaryOperator<TextSlices> kernel : kernels) {
            texts = kernel.apply(texts);
          }
          return texts;
        });
  }

  /** The kernel for a method that tests text. */
  static Optional<Predicate<ByteSpan>> test(Link link) {
    Call call = Call.of(link);
    byte[] needle = call.needle();
    if (needle == null) {
      return Optional.empty();
    }
    return switch (call.signature) {
      case "startsWith/1" -> Optional.of(text -> text.holdsAt(text.from(), needle));
      case "endsWith/1" -> Optional.of(text -> text.holdsAt(text.to() - needle.length, needle));
      case "contains/1" -> Optional.of(text -> text.find(needle, text.from()) < text.to());
      default -> Optional.empty();
    };
  }

  private static @Nullable UnaryOperator<TextSlices> kernel(Call call, Iterator<Link> rest) {
    return switch (call.signature) {
      case "trim/0", "strip/0" -> texts -> texts.cut(Cutters::trim);
      case "toLowercase/0" -> texts -> texts.rewrite(1, CaseKernel.LOWER);
      case "toUppercase/0" -> texts -> texts.rewrite(1, CaseKernel.UPPER);
      case "toTitlecase/0" -> texts -> texts.rewrite(1, CaseKernel.TITLE);
      case "substring/1", "slice/1" -> substring(call.index(0), Integer.MAX_VALUE);
      case "substring/2", "slice/2" -> substring(call.index(0), call.index(1));
      case "split/1" -> rest.hasNext() ? part(call.needle(), Call.of(rest.next())) : null;
      case "replace/2" -> replace(call);
      default -> null;
    };
  }

  private static @Nullable UnaryOperator<TextSlices> substring(
      @Nullable Integer from, @Nullable Integer to) {
    return from == null || to == null ? null : texts -> texts.cut(Cutters.substring(from, to));
  }

  private static @Nullable UnaryOperator<TextSlices> part(byte @Nullable [] separator, Call next) {
    Integer index = next.signature.equals("get/1") ? next.index(0) : null;
    return separator == null || index == null
        ? null
        : texts -> texts.cut(Cutters.part(separator, index));
  }

  private static @Nullable UnaryOperator<TextSlices> replace(Call call) {
    byte[] needle = call.needle();
    byte[] replacement = call.text(1);
    if (replacement == null) {
      return null;
    } else if (needle != null) {
      return texts -> Replacers.replace(texts, needle, replacement);
    }
    CharacterClass members =
        call.literal(0) instanceof Pattern regex
                && call.literal(1) instanceof String written
                && Regex.isLiteral(written)
            ? CharacterClass.of(regex)
            : null;
    return members == null ? null : texts -> Replacers.replace(texts, members, replacement);
  }

  /**
   * A link of a chain. Its accessors give null for an argument that a kernel cannot take.
   *
   * @param signature the function and the number of its further arguments
   */
  private record Call(String signature, List<Node> arguments) {
    static Call of(Link link) {
      return link instanceof Method method
          ? new Call(method.function() + "/" + method.arguments().size(), method.arguments())
          : new Call("", List.of());
    }

    @Nullable Object literal(int position) {
      return position < arguments.size() && arguments.get(position) instanceof Node.Literal literal
          ? literal.value()
          : null;
    }

    @Nullable Integer index(int position) {
      return literal(position) instanceof Long index ? Ints.saturatedCast(index) : null;
    }

    byte @Nullable [] text(int position) {
      return literal(position) instanceof String text ? TextVector.encode(text) : null;
    }

    /** The first argument, as text that is not empty. */
    byte @Nullable [] needle() {
      return "".equals(literal(0)) ? null : text(0);
    }
  }
}
