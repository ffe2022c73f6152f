package dev.irefine.grid.io;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.Format;
import dev.irefine.grid.format.Limits;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.source.Glob;
import dev.irefine.grid.source.Member;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * The files to read, out of several, in order.
 *
 * @param options what is left of them for each file
 */
record Pick(List<Member> members, List<String> notes, LoadOptions options) {
  private static final int NAMED = 5;

  /** What systems and editors leave beside files, and what Hadoop's programs pass by. */
  private static final Pattern LITTER =
      Pattern.compile(
          "(?:^|/)(?:\\.(?!\\.?/)|~\\$|__MACOSX/|_(?:SUCCESS|temporary/|delta_log/|(?:common_)?metadata$|started_|committed_)|Thumbs\\.db$|desktop\\.ini$)");

  /** What comes with data, and may well be larger. */
  private static final Pattern COMPANION =
      Pattern.compile(
          "(?i)(?:^|/)(?:read_?me|licen[cs]e)(?![a-z])[^/]*$|\\.(?:pdf|docx?|md|html?|ipynb|png|jpe?g)$");

  /** Alphabetical, but with {@code part2} before {@code part10}. */
  private static final Comparator<Member> ORDER =
      Comparator.comparing(
              Member::name, Collator.getInstance(new ULocale("und@colNumeric=yes")).freeze())
          .thenComparing(Member::name);

  /** Every file that a pattern named. */
  static Pick matches(List<Member> all, LoadOptions options) {
    List<Member> visible = visible(all);
    if (visible.isEmpty()) {
      throw new Refusal("load", "no file matches it. Check the pattern and its folder.");
    }
    return of(visible, member -> true, options);
  }

  /**
   * The files that {@code --files} names, or else those of the format that has the most bytes, so
   * that a read-me or a file of metadata is not taken for rows.
   *
   * @param holder such as {@code a folder}
   */
  static Pick tables(List<Member> all, String holder, LoadOptions options) {
    List<Member> visible = visible(all);
    if (visible.isEmpty()) {
      throw new Refusal("load", "it is " + holder + " with no files. Name a file of data.");
    }
    Optional<Glob> glob = options.text(Loading.FILES).map(Glob::new);
    if (glob.isEmpty()) {
      Lakehouse.refuse(all);
      List<Member> data = visible.stream().filter(each -> !isCompanion(each.name())).toList();
      List<Member> likely = data.isEmpty() ? visible : data;
      String kind = mainKind(likely, options);
      return of(
          visible,
          Set.copyOf(likely.stream().filter(each -> kindOf(each).equals(kind)).toList())::contains,
          options);
    }
    List<Member> named = visible.stream().filter(member -> isNamed(member, glob.get())).toList();
    if (named.isEmpty()) {
      throw new Refusal("load", "no file in it matches --files. It holds " + names(visible) + ".");
    }
    return of(named, member -> true, options.without(Loading.FILES));
  }

  /** The first few, and how many more. */
  static String names(List<Member> members) {
    List<String> first = members.stream().limit(NAMED).map(Member::name).toList();
    return members.size() <= NAMED
        ? Words.list(first)
        : String.join(", ", first) + " and " + Words.number(members.size() - NAMED) + " more";
  }

  private static Pick of(List<Member> visible, Predicate<Member> wanted, LoadOptions options) {
    Predicate<Member> read = wanted.and(member -> member.size() > 0);
    List<Member> members = visible.stream().filter(read).toList();
    List<Member> others = visible.stream().filter(read.negate()).toList();
    if (members.isEmpty()) {
      throw new Refusal("load", "its files are empty. Check that they were saved or copied whole.");
    } else if (members.size() > Limits.FILES) {
      throw Limits.tooManyFiles();
    }
    String note =
        "Left out %s, as empty or of another kind. --files chooses among the files."
            .formatted(names(others));
    return new Pick(members, others.isEmpty() ? List.of() : List.of(note), options);
  }

  private static List<Member> visible(List<Member> all) {
    return all.stream().filter(each -> !LITTER.matcher(each.name()).find()).sorted(ORDER).toList();
  }

  /** A table may well be about licences. The one exception describes a package of tables. */
  private static boolean isCompanion(String name) {
    return Recognition.claimedBy(name).isPresent()
        ? ("/" + name).toLowerCase(Locale.ROOT).endsWith("/datapackage.json")
        : COMPANION.matcher(name).find();
  }

  private static boolean isNamed(Member member, Glob glob) {
    String name = member.name();
    return glob.matches(name) || glob.matches(name.substring(name.lastIndexOf('/') + 1));
  }

  /** The kind that {@code --format} asks for, or else the largest. */
  private static String mainKind(List<Member> members, LoadOptions options) {
    String asked = options.text(SharedOptions.FORMAT).orElse("");
    Map<String, Long> bytes =
        members.stream().collect(groupingBy(Pick::kindOf, TreeMap::new, summingLong(Member::size)));
    return bytes.keySet().stream()
        .max(
            Comparator.<String, Boolean>comparing(asked::equalsIgnoreCase)
                .thenComparing(bytes::get))
        .orElseThrow();
  }

  /** The name of its format, or else its extension with the dot. */
  private static String kindOf(Member member) {
    String name = member.name();
    return Recognition.claimedBy(name)
        .map(Format::name)
        .orElse("." + FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT));
  }
}
