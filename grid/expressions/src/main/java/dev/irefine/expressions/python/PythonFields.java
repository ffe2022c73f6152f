package dev.irefine.expressions.python;

import dev.irefine.expressions.grel.value.HasFields;
import dev.irefine.expressions.grel.value.Values;
import org.jspecify.annotations.Nullable;
import org.python.core.Py;
import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PyUnicode;

/** A row, a cell or the like in Python, where a field is both an attribute and a key. */
final class PythonFields extends PyObject {
  private static final long serialVersionUID = 1;

  private final transient HasFields fields;

  PythonFields(HasFields fields) {
    this.fields = fields;
  }

  HasFields fields() {
    return fields;
  }

  @Override
  public @Nullable PyObject __findattr_ex__(String name) {
    return name.startsWith("__") ? super.__findattr_ex__(name) : field(name);
  }

  /** The cells of a record's column are a sequence too. */
  @Override
  public PyObject __finditem__(PyObject key) {
    return key instanceof PyString name ? field(name.getString()) : elements().__getitem__(key);
  }

  @Override
  public PyObject __iter__() {
    return elements().__iter__();
  }

  @Override
  public int __len__() {
    return elements().__len__();
  }

  @Override
  public boolean __nonzero__() {
    return Values.array(fields) == null || __len__() > 0;
  }

  @Override
  public PyUnicode __unicode__() {
    return new PyUnicode(Values.text(fields));
  }

  @Override
  public PyString __str__() {
    return __unicode__().__str__();
  }

  private PyObject field(String name) {
    try {
      return Conversions.toPython(fields.field(name));
    } catch (RuntimeException fault) {
      throw new Unreadable(fault);
    }
  }

  private PyObject elements() {
    @Nullable Object[] elements = Values.array(fields);
    if (elements == null) {
      throw Py.TypeError("a " + fields.type() + " is not a sequence");
    }
    return Conversions.toPython(elements);
  }

  /**
   * Carries a failure of the engine through Python, which would otherwise report it as the script's
   * error.
   */
  static final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    final RuntimeException fault;

    private Unreadable(RuntimeException fault) {
      this.fault = fault;
    }
  }
}
