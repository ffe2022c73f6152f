package dev.irefine.connectors.hbase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.formats.table.ColumnNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddressingTest {
  @Test
  void aColumnsNameLeadsBackToItsQualifier() {
    var random = new Random(9);
    byte[] alphabet = {'a', 'b', 'k', ':', ' ', '\\', 'x', '4', '1', 0, (byte) 0xC2, (byte) 0xA0};
    for (int i = 0; i < 5000; i++) {
      var families = new ColumnFamilies(List.of("a", "b"), random.nextBoolean() ? "a" : "");
      String family = random.nextBoolean() ? "a" : "b";
      var qualifier = new byte[random.nextInt(5)];
      for (int at = 0; at < qualifier.length; at++) {
        qualifier[at] = alphabet[random.nextInt(alphabet.length)];
      }
      String name = families.name(family, qualifier, "k");

      assertThat(ColumnNames.of(List.of("k", name), 2)).containsExactly("k", name);
      assertThat(families.place(name).family()).isEqualTo(family);
      assertThat(families.place(name).qualifierBytes()).isEqualTo(qualifier);
    }
  }

  @Test
  void anAddressGoesOverTheSiteFile(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("hbase-site.xml"),
        """
        <configuration>
          <property><name>hbase.zookeeper.quorum</name><value>site</value></property>
          <property><name>hbase.rpc.timeout</name><value>9</value></property>
        </configuration>""");
    var environment = Map.of("HBASE_CONF_DIR", folder.toString());

    assertThat(TableAddress.of("hbase:///shop:orders", environment))
        .isEqualTo(
            new TableAddress(
                "shop:orders", Map.of("hbase.zookeeper.quorum", "site", "hbase.rpc.timeout", "9")));
    assertThat(TableAddress.of("hbase://a:1,b:2/x/y/t", environment).settings())
        .containsEntry("hbase.zookeeper.quorum", "a:1,b:2")
        .containsEntry("zookeeper.znode.parent", "/x/y")
        .containsEntry("hbase.rpc.timeout", "9");
    assertThatThrownBy(() -> TableAddress.of("hbase:///t", Map.of()))
        .hasMessageContaining("no server");
    assertThatThrownBy(() -> TableAddress.of("hbase://a", Map.of()))
        .hasMessageContaining("no table");
    assertThatThrownBy(
            () -> TableAddress.of("hbase:///t", Map.of("HBASE_CONF_DIR", folder + "/absent")))
        .hasMessageContaining("Check HBASE_CONF_DIR");
  }
}
