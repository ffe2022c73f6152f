package dev.irefine.model.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class RegistryTest {
  private record Tool(String name) implements Extension {}

  private record Toy(String name) implements Extension {}

  private final Plugins plugins =
      new Plugins(
          List.of(
              new LoadedPlugin("own", true, List.of(new Tool("saw"))),
              new LoadedPlugin(
                  "shed", false, List.of(new Tool("rake"), new Tool("axe"), new Toy("saw")))),
          List.of());
  private final Registry<Tool> tools =
      new Registry<>(Tool.class, "tool", List.of(new Tool("axe")), () -> plugins);

  @Test
  void itFindsOnlyItsOwnKind() {
    assertThat(tools.names()).containsExactly("axe", "saw", "rake");
    assertThat(tools.find("saw")).contains(new Tool("saw"));
    assertThat(tools.find("ball")).isEmpty();
  }

  @Test
  void onlyAnAddedPluginMustBeInstalled() {
    assertThat(tools.pluginOf("rake")).contains("shed");
    assertThat(tools.pluginOf("saw")).isEmpty();
  }

  @Test
  void aNameThatIsDefinedTwiceIsRefused() {
    assertThatThrownBy(() -> tools.find("axe"))
        .hasMessageStartingWith(
            "Cannot use the tool axe: both IRefine and the plugin shed define it.");
  }
}
