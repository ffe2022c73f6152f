package dev.irefine.formats.marc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.marc4j.marc.DataField;
import org.marc4j.marc.MarcFactory;
import org.marc4j.marc.Record;
import org.marc4j.marc.Subfield;
import org.marc4j.marc.VariableField;

/**
 * Turns the rows of one record back into its fields. The column of their order is only a guide,
 * since the user may have edited the rest: what it lists and the rows lack is skipped, and a field
 * that it lacks goes before the first one with a higher tag.
 */
final class MarcRecordBuilder {
  /** For a table with no leaders: a new record of a book. */
  private static final String BOOK = "00000nam a2200000uu 4500";

  private static final MarcFactory FACTORY = MarcFactory.newInstance();

  private final MarcRow first;
  private final Map<String, Deque<VariableField>> fieldsOfTag = new TreeMap<>();

  MarcRecordBuilder(List<MarcRow> rows) {
    first = rows.get(0);
    var startedByIndicators = new HashMap<String, DataField>();
    for (MarcRow row : rows) {
      var inRow = new HashMap<String, DataField>();
      row.cells()
          .forEach(
              (column, value) -> {
                if (column.endsWith(" ind")) {
                  String tag = MarcColumns.tagOf(column);
                  startedByIndicators.put(tag, add(withIndicators(tag, value, row)));
                }
              });
      row.cells()
          .forEach(
              (column, value) -> {
                String tag = MarcColumns.tagOf(column);
                if (column.equals(tag)) {
                  add(FACTORY.newControlField(tag, value));
                } else if (column.charAt(3) == '$') {
                  DataField field =
                      startedByIndicators.containsKey(tag)
                          ? startedByIndicators.get(tag)
                          : inRow.computeIfAbsent(
                              tag, any -> add(FACTORY.newDataField(tag, ' ', ' ')));
                  field.addSubfield(FACTORY.newSubfield(column.charAt(4), value));
                }
              });
    }
  }

  Record build() {
    String leader = first.cells().getOrDefault(MarcColumns.LEADER, BOOK);
    if (!leader.matches("[ -~]{24}")) {
      throw first.refusal("has a leader that is not 24 plain characters. Correct it.");
    } else if (fieldsOfTag.getOrDefault("001", new ArrayDeque<>()).size() > 1
        || fieldsOfTag.containsKey("000")) {
      throw first.refusal(
          "starts a record with a second field 001 or 000. Check that each record's first row has its leader.");
    }
    Record record = FACTORY.newRecord(leader);
    for (VariableField field : ordered()) {
      if (!(field instanceof DataField data) || !data.getSubfields().isEmpty()) {
        record.addVariableField(field);
      }
    }
    return record;
  }

  private List<VariableField> ordered() {
    var fields = new ArrayList<VariableField>();
    for (String entry : StringUtils.split(first.cells().getOrDefault(MarcColumns.ORDER, ""))) {
      Deque<VariableField> waiting = fieldsOfTag.get(StringUtils.left(entry, 3));
      if (waiting != null && !waiting.isEmpty()) {
        if (waiting.element() instanceof DataField data) {
          orderSubfields(data, entry);
        }
        fields.add(waiting.remove());
      }
    }
    fieldsOfTag.values().stream()
        .flatMap(Deque::stream)
        .forEach(field -> fields.add(placeOf(field.getTag(), fields), field));
    return fields;
  }

  /** After the last field with this tag, or else before the first with a higher one. */
  private static int placeOf(String tag, List<VariableField> fields) {
    List<String> tags = fields.stream().map(VariableField::getTag).toList();
    return tags.contains(tag)
        ? tags.lastIndexOf(tag) + 1
        : (int) tags.stream().takeWhile(other -> other.compareTo(tag) < 0).count();
  }

  /** Subfields that the entry, such as {@code 650$a$x}, does not list go last. */
  private static void orderSubfields(DataField field, String entry) {
    int placed = 0;
    List<Subfield> subfields = field.getSubfields();
    for (int code = 4; code < entry.length(); code += 2) {
      for (int i = placed; i < subfields.size(); i++) {
        if (subfields.get(i).getCode() == entry.charAt(code)) {
          subfields.add(placed++, subfields.remove(i));
          break;
        }
      }
    }
  }

  private static DataField withIndicators(String tag, String written, MarcRow row) {
    if (!written.matches("[ -~]{2}")) {
      throw row.refusal(
          "has \"%s\" in \"%s ind\". Write two characters as text, with # for a blank."
              .formatted(written, tag));
    }
    String indicators = written.replace(MarcColumns.BLANK, ' ');
    return FACTORY.newDataField(tag, indicators.charAt(0), indicators.charAt(1));
  }

  private <F extends VariableField> F add(F field) {
    fieldsOfTag.computeIfAbsent(field.getTag(), any -> new ArrayDeque<>()).add(field);
    return field;
  }
}
