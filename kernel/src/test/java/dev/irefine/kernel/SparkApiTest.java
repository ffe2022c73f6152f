package dev.irefine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.json4s.scalap.scalasig.ClassSymbol;
import org.json4s.scalap.scalasig.MethodSymbol;
import org.json4s.scalap.scalasig.MethodType;
import org.json4s.scalap.scalasig.ObjectSymbol;
import org.json4s.scalap.scalasig.PolyType;
import org.json4s.scalap.scalasig.ScalaSigParser;
import org.json4s.scalap.scalasig.SymbolInfoSymbol;
import org.json4s.scalap.scalasig.Type;
import org.junit.jupiter.api.Test;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.OptionConverters;

/**
 * Spark's private API changes between releases, so code that runs on a cluster must not use it.
 * Scala's {@code private[spark]} is public in bytecode, so this test reads Scala's own signatures.
 */
class SparkApiTest {
  private static final String LOCAL = "dev.irefine.engine.spark.LocalSpark";
  private static final Map<String, List<SymbolInfoSymbol>> SYMBOLS = new HashMap<>();

  @Test
  void onlyTheLocalShortcutUsesPrivateApi() {
    assertThat(privateUses(name -> !name.startsWith(LOCAL) && !name.contains("Test"))).isEmpty();
  }

  @Test
  void privateClassesAndPrivateMethodsOfPublicClassesAreRecognised() {
    assertThat(privateUses(name -> name.startsWith(LOCAL)))
        .contains(
            "LocalSpark uses BlockManager",
            "LocalSpark uses SparkContext.statusStore",
            "Sized uses KnownSizeEstimation")
        .doesNotContain("LocalSpark uses SparkContext.appName", "LocalSpark uses SparkEnv");
  }

  private static List<String> privateUses(Predicate<String> classNames) {
    return ArchitectureTest.SOURCE.stream()
        .filter(ours -> classNames.test(ours.getName()))
        .filter(ours -> typesUsedBy(ours).anyMatch(SparkApiTest::isSparks))
        .flatMap(
            ours -> privateTargets(ours).map(target -> ours.getSimpleName() + " uses " + target))
        .distinct()
        .toList();
  }

  private static Stream<String> privateTargets(JavaClass ours) {
    List<JavaCodeUnit> called =
        ours.getCodeUnitAccessesFromSelf().stream()
            .<JavaCodeUnit>flatMap(call -> call.getTarget().resolveMember().stream())
            .filter(method -> isSparks(method.getOwner()))
            .toList();
    Stream<JavaClass> types =
        Stream.concat(
            typesUsedBy(ours),
            called.stream().flatMap(method -> method.getRawParameterTypes().stream()));
    return Stream.concat(
        types
            .map(JavaClass::getBaseComponentType)
            .filter(type -> isSparks(type) && isPrivate(type))
            .map(JavaClass::getSimpleName),
        called.stream()
            .filter(SparkApiTest::isPrivate)
            .map(method -> scalaName(method.getOwner()) + "." + method.getName()));
  }

  private static Stream<JavaClass> typesUsedBy(JavaClass ours) {
    return ours.getDirectDependenciesFromSelf().stream().map(Dependency::getTargetClass);
  }

  private static boolean isSparks(JavaClass type) {
    return type.getName().startsWith("org.apache.spark.");
  }

  /** An object with no class of its name is compiled to such a class too. */
  private static boolean isPrivate(JavaClass type) {
    String name = scalaName(type);
    List<SymbolInfoSymbol> named =
        symbols(type).filter(symbol -> symbol.name().equals(name)).toList();
    Stream<SymbolInfoSymbol> classes =
        named.stream()
            .filter(
                symbol ->
                    symbol instanceof ClassSymbol
                        && !symbol.isModule()
                        && !type.getName().endsWith("$"));
    return Stream.concat(classes, named.stream().filter(ObjectSymbol.class::isInstance))
        .limit(1)
        .anyMatch(SparkApiTest::isPrivate);
  }

  /** Overloads with as many parameters are told apart by whether their types are private. */
  private static boolean isPrivate(JavaCodeUnit method) {
    List<SymbolInfoSymbol> overloads =
        Stream.concat(
                Stream.of(method.getOwner()), method.getOwner().getAllRawInterfaces().stream())
            .filter(SparkApiTest::isSparks)
            .flatMap(owner -> methods(owner, method.getName()))
            .filter(symbol -> parameters(symbol.infoType()) == method.getParameters().size())
            .toList();
    return !overloads.isEmpty() && overloads.stream().allMatch(SparkApiTest::isPrivate);
  }

  private static Stream<SymbolInfoSymbol> methods(JavaClass owner, String name) {
    String ownerName = scalaName(owner);
    return symbols(owner)
        .filter(symbol -> symbol instanceof MethodSymbol && symbol.name().equals(name))
        .filter(symbol -> symbol.symbolInfo().owner().name().equals(ownerName));
  }

  private static boolean isPrivate(SymbolInfoSymbol symbol) {
    return symbol.isPrivate() || symbol.symbolInfo().privateWithin().isDefined();
  }

  private static int parameters(Type type) {
    if (type instanceof MethodType method) {
      return method.paramSymbols().size() + parameters(method.resultType());
    }
    return type instanceof PolyType generic ? parameters(generic.typeRef()) : 0;
  }

  private static String scalaName(JavaClass type) {
    return type.getName().replaceFirst("\\$$", "").replaceFirst(".*[.$]", "");
  }

  /** All that is declared with the type's top-level class. Nothing, if that was written in Java. */
  private static Stream<SymbolInfoSymbol> symbols(JavaClass type) {
    return SYMBOLS
        .computeIfAbsent(type.getName().replaceFirst("\\$.*", ""), SparkApiTest::parse)
        .stream();
  }

  private static List<SymbolInfoSymbol> parse(String topLevel) {
    try {
      Class<?> compiled = Class.forName(topLevel, false, SparkApiTest.class.getClassLoader());
      return OptionConverters.toJava(ScalaSigParser.parse(compiled)).stream()
          .flatMap(signature -> CollectionConverters.asJava(signature.symbols()).stream())
          .filter(SymbolInfoSymbol.class::isInstance)
          .map(SymbolInfoSymbol.class::cast)
          .toList();
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }
}
