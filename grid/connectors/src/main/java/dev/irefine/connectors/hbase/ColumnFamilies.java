package dev.irefine.connectors.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.connectors.common.ByteEncoding;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Whitespace;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Maps between column names and HBase's families and qualifiers, reversibly. A name is {@code
 * FAMILY:QUALIFIER}, or just the qualifier in the default family.
 *
 * @param defaultFamily empty if the table has several families and the user named none
 */
record ColumnFamilies(List<String> all, String defaultFamily) implements Serializable {
  /** The prefix of a byte in hexadecimal, as in HBase's shell. */
  private static final String ESCAPE = "\\x";

  private static final String DEFAULT = "d";

  static ColumnFamilies of(TableDescriptor table, Optional<String> named) {
    List<String> all =
        Arrays.stream(table.getColumnFamilies())
            .map(ColumnFamilyDescriptor::getNameAsString)
            .toList();
    if (named.isPresent() && !all.contains(named.get())) {
      throw TableAddress.refusal(
          "the table has no column family \"%s\". It has %s."
              .formatted(named.get(), Words.list(all)));
    }
    return new ColumnFamilies(all, named.orElse(all.size() == 1 ? all.get(0) : ""));
  }

  /**
   * The families for a new table: the one that the user named, or else the prefixes of the column
   * names.
   */
  static ColumnFamilies forColumns(List<String> columns, Optional<String> named) {
    String defaultFamily = named.orElse(DEFAULT);
    List<String> all =
        columns.stream()
            .map(name -> named.isEmpty() && name.matches("\\w+:.*") ? prefix(name) : defaultFamily)
            .distinct()
            .toList();
    return new ColumnFamilies(all, defaultFamily);
  }

  /**
   * The column name for a qualifier.
   *
   * @param key the name of the key column, which no other column may have
   */
  String name(String family, byte[] qualifier, String key) {
    if (!(ByteEncoding.TEXT.decode(qualifier) instanceof String text)
        || !Whitespace.trim(text).equals(text)
        || text.contains(ESCAPE)) {
      return family + ":" + Bytes.toStringBinary(qualifier).replace(" ", ESCAPE + "20");
    }
    boolean bare =
        family.equals(defaultFamily)
            && !text.isEmpty()
            && !text.equals(key)
            && !all.contains(prefix(text));
    return bare ? text : family + ":" + text;
  }

  /** The inverse of {@link #name}. */
  QualifiedColumn place(String name) {
    String family = prefix(name);
    if (all.contains(family)) {
      String rest = name.substring(family.length() + 1);
      return new QualifiedColumn(
          family, rest.contains(ESCAPE) ? rest : Bytes.toStringBinary(rest.getBytes(UTF_8)));
    } else if (defaultFamily.isEmpty()) {
      throw TableAddress.refusal(
          "the table has the families %s, and \"%s\" names none of them. Add --family NAME."
              .formatted(Words.list(all), name));
    }
    return new QualifiedColumn(defaultFamily, Bytes.toStringBinary(name.getBytes(UTF_8)));
  }

  private static String prefix(String name) {
    return name.substring(0, Math.max(0, name.indexOf(':')));
  }

  /**
   * A column in HBase.
   *
   * @param qualifier escaped as HBase's shell prints it
   */
  record QualifiedColumn(String family, String qualifier) implements Serializable {
    byte[] qualifierBytes() {
      return Bytes.toBytesBinary(qualifier);
    }
  }
}
