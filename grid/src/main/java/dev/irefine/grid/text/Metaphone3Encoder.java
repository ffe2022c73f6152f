package dev.irefine.grid.text;

import com.google.refine.clustering.binning.Metaphone3;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Locale;

/**
 * Calls Metaphone 3 by reflection. Its members are private to their package, and its one public
 * wrapper would bring the rest of OpenRefine onto the class path.
 */
final class Metaphone3Encoder {
  private static final Metaphone3Encoder INSTANCE = new Metaphone3Encoder();

  private final Constructor<Metaphone3> create;
  private final Method encode;
  private final Method key;

  private Metaphone3Encoder() {
    try {
      create = Metaphone3.class.getDeclaredConstructor(String.class);
      encode = Metaphone3.class.getDeclaredMethod("Encode");
      key = Metaphone3.class.getDeclaredMethod("GetMetaph");
      AccessibleObject.setAccessible(new AccessibleObject[] {create, encode, key}, true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Metaphone3 is not the one of OpenRefine 3.9.5", e);
    }
  }

  static String encode(String text) {
    try {
      // It would change case by the machine's locale, which spoils an i in Turkey.
      Metaphone3 word = INSTANCE.create.newInstance(text.toUpperCase(Locale.ROOT));
      INSTANCE.encode.invoke(word);
      return (String) INSTANCE.key.invoke(word);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Metaphone 3 cannot encode this text", e);
    }
  }
}
