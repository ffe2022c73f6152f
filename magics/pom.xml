<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irefine</groupId>
    <artifactId>irefine</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>irefine-magics</artifactId>
  <description>Cell syntax, the magics and their views.</description>

  <dependencies>
    <dependency>
      <groupId>dev.irefine</groupId>
      <artifactId>irefine-workflow</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/js</directory>
        <targetPath>dev/irefine/magics/live/js</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <!-- The version of the JupyterLab extension. -->
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
