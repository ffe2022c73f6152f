package dev.irefine.connectors.rdf;

import dev.irefine.model.cell.Cells;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.langtag.LangTags;

/** Converts cells to RDF literals, in the lexical forms of XML Schema's datatypes. */
final class RdfLiterals {
  private static final Map<RDFDatatype, DateTimeFormatter> PARTS_OF_DATES =
      Map.of(
          XSDDatatype.XSDdate,
          DateTimeFormatter.ISO_LOCAL_DATE,
          XSDDatatype.XSDtime,
          DateTimeFormatter.ISO_OFFSET_TIME,
          XSDDatatype.XSDgYear,
          DateTimeFormatter.ofPattern("uuuu", Locale.ROOT),
          XSDDatatype.XSDgYearMonth,
          DateTimeFormatter.ofPattern("uuuu-MM", Locale.ROOT));

  private RdfLiterals() {}

  /** A literal with the datatype that matches the cell's own type. */
  static Node natural(Object cell) {
    if (cell instanceof Long) {
      return typed(cell, XSDDatatype.XSDinteger);
    } else if (cell instanceof Double) {
      return typed(cell, XSDDatatype.XSDdouble);
    } else if (cell instanceof Boolean) {
      return typed(cell, XSDDatatype.XSDboolean);
    } else if (cell instanceof OffsetDateTime) {
      return typed(cell, XSDDatatype.XSDdateTime);
    }
    return NodeFactory.createLiteralString(Cells.label(cell));
  }

  /** A literal of a given datatype. Text is not changed, even if it is invalid for the datatype. */
  private static Node typed(Object cell, RDFDatatype datatype) {
    return NodeFactory.createLiteralDT(lexicalForm(cell, datatype), datatype);
  }

  private static String lexicalForm(Object cell, RDFDatatype datatype) {
    DateTimeFormatter part = PARTS_OF_DATES.get(datatype);
    if (cell instanceof OffsetDateTime date && part != null) {
      return part.format(date);
    } else if (cell instanceof Double number && !datatype.equals(XSDDatatype.XSDstring)) {
      boolean floating =
          datatype.equals(XSDDatatype.XSDdouble) || datatype.equals(XSDDatatype.XSDfloat);
      return floating || !Double.isFinite(number)
          ? number.toString().replace("Infinity", "INF")
          : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return Cells.label(cell);
  }

  /** A literal's datatype IRI or language tag. Either or both may be empty. */
  record Tag(String datatype, String language) implements Serializable {
    Tag {
      if (!language.isEmpty() && !LangTags.basicCheck(language)) {
        throw Prefixes.refusal(
            "\"" + language + "\" is not a language tag. Write one such as @en or @pt-BR.");
      }
    }

    /** Refuses a misspelt XML Schema datatype, which a store would accept as a custom one. */
    static Tag checked(String datatype) {
      if (datatype.startsWith(XSDDatatype.XSD)
          && !(TypeMapper.getInstance().getTypeByName(datatype) instanceof XSDDatatype)) {
        throw Prefixes.refusal(
            "XML Schema has no datatype %s. Write one such as xsd:integer, xsd:decimal, xsd:date or xsd:dateTime."
                .formatted(datatype.substring(XSDDatatype.XSD.length() + 1)));
      }
      return new Tag(datatype, "");
    }

    Node apply(Object cell) {
      if (!datatype.isEmpty()) {
        return typed(cell, NodeFactory.getType(datatype));
      }
      return language.isEmpty()
          ? NodeFactory.createLiteralString(Cells.label(cell))
          : NodeFactory.createLiteralLang(Cells.label(cell), language);
    }
  }
}
