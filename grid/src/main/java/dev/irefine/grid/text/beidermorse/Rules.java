package dev.irefine.grid.text.beidermorse;

import com.google.common.base.Suppliers;
import dev.irefine.grid.text.beidermorse.Cases.Case;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The rules of one file, of which the first that fits applies. A rule gives plain letters, or else
 * a fork: a choice of sounds, which is known by its number, in one byte.
 */
final class Rules {
  private static final Map<String, Rules> EXACT = new ConcurrentHashMap<>();
  private static final Map<String, Rules> BLURRING = new ConcurrentHashMap<>();

  private final Automaton<Transcription> automaton;
  private final Sound[][] forks;
  private final Supplier<Dialects> dialects;

  /** A line has the letters, what precedes them, what follows them, and their sounds. */
  private Rules(Stream<List<String>> quoted) {
    List<List<String>> lines =
        quoted
            .map(fields -> fields.stream().map(field -> StringUtils.unwrap(field, '"')).toList())
            .toList();
    List<String> choices =
        lines.stream()
            .map(fields -> fields.get(3))
            .filter(sounds -> StringUtils.containsAny(sounds, "|["))
            .distinct()
            .toList();
    forks = choices.stream().map(Sound::choices).toArray(Sound[][]::new);
    dialects = Suppliers.memoize(() -> new Dialects(forks));
    automaton =
        Transcription.by(
            new Cases<>(
                lines.stream().map(fields -> rule(fields, choices.indexOf(fields.get(3)))).toList(),
                1));
  }

  /** Those that turn a language's letters into sounds. They drop a letter that none fits. */
  static Rules exact(String language) {
    return EXACT.computeIfAbsent(language, name -> new Rules(RuleFile.read("gen_rules_" + name)));
  }

  /** Those that make close sounds the same. They keep a sound that none fits. */
  static Rules blurring(String language) {
    return BLURRING.computeIfAbsent(
        language, name -> new Rules(Stream.concat(RuleFile.read("gen_approx_" + name), keeping())));
  }

  Automaton<Transcription> automaton() {
    return automaton;
  }

  /** Of blurring rules only. */
  Dialects dialects() {
    return dialects.get();
  }

  Sound[] fork(int number) {
    return forks[number];
  }

  /** Every sound is written in ASCII's letters and digits. */
  private static Stream<List<String>> keeping() {
    return IntStream.rangeClosed('0', 'z')
        .filter(Character::isLetterOrDigit)
        .mapToObj(Character::toString)
        .map(letter -> List.of(letter, "", "", letter));
  }

  private static Case<String> rule(List<String> fields, int fork) {
    return new Case<>(
        Shape.of(fields.get(1), fields.get(0) + fields.get(2)),
        fields.get(0).length(),
        fork < 0 ? StringUtils.strip(fields.get(3), "()") : Reading.fork(fork));
  }
}
