package dev.irefine.expressions.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.expressions.grel.date.IsoDates;
import dev.irefine.expressions.grel.value.HasFields;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.python.core.BaseSet;
import org.python.core.Py;
import org.python.core.PyBoolean;
import org.python.core.PyDictionary;
import org.python.core.PyFloat;
import org.python.core.PyInteger;
import org.python.core.PyIterator;
import org.python.core.PyList;
import org.python.core.PyLong;
import org.python.core.PyNone;
import org.python.core.PyObject;
import org.python.core.PySequence;
import org.python.core.PyString;
import org.python.core.PyUnicode;

/** Turns GREL's values into Python's, and back. */
final class Conversions {
  private static final int MAX_DEPTH = 100;

  private Conversions() {}

  /** A date stays Java's {@code OffsetDateTime}, as it does in OpenRefine. */
  static PyObject toPython(@Nullable Object value) {
    @Nullable Object[] elements = Values.array(value);
    if (value instanceof HasFields fields) {
      return new PythonFields(fields);
    } else if (elements != null) {
      return new PyList(
          Arrays.stream(elements).map(Conversions::toPython).toArray(PyObject[]::new));
    }
    return value instanceof String text ? new PyUnicode(text) : Py.java2py(value);
  }

  /** A cell, an array, or an error that says what to return instead. */
  static @Nullable Object toJava(PyObject value) {
    return toJava(value, 0);
  }

  private static @Nullable Object toJava(PyObject value, int depth) {
    if (value instanceof PyNone) {
      return null;
    } else if (value instanceof PyUnicode text) {
      return text.getString();
    } else if (value instanceof PyString bytes) {
      return decode(bytes);
    } else if (value instanceof PyBoolean truth) {
      return truth.getBooleanValue();
    } else if (value instanceof PyInteger number) {
      return (long) number.getValue();
    } else if (value instanceof PyLong number) {
      return number.getValue().bitLength() < Long.SIZE
          ? number.getValue().longValue()
          : new CellError("The number does not fit in 64 bits. Return str(number)");
    } else if (value instanceof PyFloat number) {
      return number.getValue();
    } else if (value instanceof PythonFields fields) {
      return fields.fields();
    } else if (value instanceof PySequence
        || value instanceof BaseSet
        || value instanceof PyIterator) {
      return depth < MAX_DEPTH
          ? elements(value, depth)
          : new CellError("The lists nest too deeply");
    }
    return ofOtherType(value);
  }

  private static Object elements(PyObject sequence, int depth) {
    var elements = new ArrayList<@Nullable Object>();
    for (PyObject element : sequence.asIterable()) {
      elements.add(toJava(element, depth + 1));
      ValueLimits.checkArray(elements.size());
    }
    return elements.toArray();
  }

  private static Object decode(PyString bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes.toBytes())).toString();
    } catch (CharacterCodingException e) {
      return new CellError("The result is bytes that are not UTF-8. Add .decode(ENCODING)");
    }
  }

  private static Object ofOtherType(PyObject value) {
    Object java = value.__tojava__(Object.class);
    if (java instanceof OffsetDateTime || java instanceof CellError) {
      return java;
    } else if (value.__findattr__("toordinal") != null) {
      // A date or datetime. Jython's own conversion would use the machine's zone.
      OffsetDateTime date = IsoDates.read(value.invoke("isoformat").asString());
      if (date != null) {
        return date;
      }
    }
    String remedy = value instanceof PyDictionary ? "json.dumps(result)" : "unicode(result)";
    return new CellError(
        "A cell cannot hold a Python " + value.getType().getName() + ". Return " + remedy);
  }
}
