package dev.irefine.expressions.keys;

import com.google.refine.clustering.binning.Metaphone3;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Locale;

/**
 * Calls Metaphone 3 by reflection. Its methods are package-private, and the library's one public
 * wrapper would bring the rest of OpenRefine onto the class path.
 */
final class Metaphone3Encoder {
  private static final Constructor<Metaphone3> CREATE;
  private static final Method ENCODE;
  private static final Method PRIMARY_KEY;

  static {
    try {
      CREATE = Metaphone3.class.getDeclaredConstructor(String.class);
      ENCODE = Metaphone3.class.getDeclaredMethod("Encode");
      PRIMARY_KEY = Metaphone3.class.getDeclaredMethod("GetMetaph");
    } catch (NoSuchMethodException e) {
      throw new LinkageError("This version of Metaphone 3 is not supported", e);
    }
    CREATE.setAccessible(true);
    ENCODE.setAccessible(true);
    PRIMARY_KEY.setAccessible(true);
  }

  private Metaphone3Encoder() {}

  static String encode(String text) {
    try {
      // The library would use the machine's locale, and in Turkish the capital of i is not I.
      Metaphone3 word = CREATE.newInstance(text.toUpperCase(Locale.ROOT));
      ENCODE.invoke(word);
      return (String) PRIMARY_KEY.invoke(word);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
