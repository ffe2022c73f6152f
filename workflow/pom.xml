<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-workflow</artifactId>
  <description>Operations, their OpenRefine JSON and footprints, and the history that holds them.</description>

  <dependencies>
    <!-- All of them, so that Maven weighs the versions of their libraries alike. -->
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-model</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-expressions</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-connectors</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <exclusions>
        <exclusion>
          <groupId>org.apfloat</groupId>
          <artifactId>apfloat</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
    </dependency>
  </dependencies>
  <profiles>
    <profile>
      <!-- A user's build skips the tests, and so has no jars of them. -->
      <id>fixtures</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.irefine</groupId>
          <artifactId>irefine-engine</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
