package dev.irefine.formats.marc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.MarkupEscaper;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.text.TextPrefix;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.marc4j.marc.ControlField;
import org.marc4j.marc.DataField;
import org.marc4j.marc.MarcFactory;
import org.marc4j.marc.Record;
import org.marc4j.marc.Subfield;

/**
 * Imports and exports MARCXML. The records may stand inside other XML, as in a reply from OAI-PMH
 * or SRU. marc4j's own reader is not used, because it has no limits and skips a record's faults.
 */
public record MarcXmlFormat() implements Importer, Exporter {
  private static final String NAMESPACE = "http://www.loc.gov/MARC21/slim";

  /** The namespace's declaration, or the first field of a file that has none. */
  private static final Pattern SIGN =
      Pattern.compile(
          "xmlns(?::\\w+)?=[\"']" + Pattern.quote(NAMESPACE) + "|</leader>\\s*<controlfield tag=");

  @Override
  public String name() {
    return "marcxml";
  }

  @Override
  public List<String> extensions() {
    return List.of("marcxml", "marc.xml");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of();
  }

  @Override
  public boolean recognises(Source source) {
    String opening = TextPrefix.of(source);
    return opening.startsWith("<") && SIGN.matcher(opening).find();
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    return MarcLoad.load(engine, options, "MARCXML", receiver -> read(source, receiver));
  }

  @Override
  public boolean writesText() {
    return true;
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    return new MarcExport(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<collection xmlns=\""
                + NAMESPACE
                + "\">\n",
            out -> record -> out.write(xmlOf(record).getBytes(UTF_8)),
            "</collection>\n")
        .write(grid, output, options);
  }

  private static void read(Source source, Predicate<Record> receiver) throws IOException {
    MarcFactory factory = MarcFactory.newInstance();
    try (var xml = new XmlCursor(source.stream())) {
      Record record = null;
      while (xml.nextWithin(XmlCursor.DOCUMENT)) {
        if (xml.is("record")) {
          if (record != null && !receiver.test(record)) {
            return;
          }
          record = null;
        } else if (xml.is("leader") || xml.is("controlfield") || xml.is("datafield")) {
          record = record == null ? factory.newRecord() : record;
          readField(xml, factory, record);
        }
      }
      if (record != null) {
        boolean unused = receiver.test(record);
      }
    }
  }

  private static void readField(XmlCursor xml, MarcFactory factory, Record record)
      throws IOException {
    String tag = xml.attribute("tag");
    if (xml.is("leader")) {
      record.setLeader(factory.newLeader(StringUtils.rightPad(text(xml), 24)));
    } else if (xml.is("datafield")) {
      DataField field = factory.newDataField(tag, character(xml, "ind1"), character(xml, "ind2"));
      for (int depth = xml.depth(); xml.nextWithin(depth, "subfield"); ) {
        field.addSubfield(factory.newSubfield(character(xml, "code"), text(xml)));
      }
      record.addVariableField(field);
    } else if (tag.equals("000") || (tag.equals("001") && record.getControlNumberField() != null)) {
      throw new IOException("a record has a second leader or field 001");
    } else {
      record.addVariableField(factory.newControlField(tag, text(xml)));
    }
  }

  private static char character(XmlCursor xml, String attribute) throws IOException {
    String value = xml.attribute(attribute);
    if (value.length() > 1) {
      throw new IOException("the " + attribute + " \"" + value + "\" is not one character");
    }
    return value.isEmpty() ? ' ' : value.charAt(0);
  }

  private static String text(XmlCursor xml) throws IOException {
    var text = new StringBuilder();
    xml.appendText(text);
    return text.toString();
  }

  private static String xmlOf(Record record) {
    record.getLeader().setCharCodingScheme('a');
    var xml = new StringBuilder("<record>\n");
    xml.append("  <leader>%s</leader>\n".formatted(escape(record.getLeader().marshal())));
    for (ControlField field : record.getControlFields()) {
      xml.append(
          "  <controlfield tag=\"%s\">%s</controlfield>\n"
              .formatted(field.getTag(), escape(field.getData())));
    }
    for (DataField field : record.getDataFields()) {
      xml.append(
          "  <datafield tag=\"%s\" ind1=\"%s\" ind2=\"%s\">\n"
              .formatted(
                  field.getTag(), escape(field.getIndicator1()), escape(field.getIndicator2())));
      for (Subfield subfield : field.getSubfields()) {
        xml.append(
            "    <subfield code=\"%s\">%s</subfield>\n"
                .formatted(escape(subfield.getCode()), escape(subfield.getData())));
      }
      xml.append("  </datafield>\n");
    }
    return xml.append("</record>\n").toString();
  }

  private static String escape(Object text) {
    return MarkupEscaper.escape(text.toString());
  }
}
