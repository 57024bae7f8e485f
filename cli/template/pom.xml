<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>app</groupId>
  <artifactId>@NAME@</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>barebean</id>
      <url>${project.baseUri}lib</url>
    </repository>
  </repositories>

  <dependencies>
    <!-- The firmware provides the API. -->
    <dependency>
      <groupId>barebean</groupId>
      <artifactId>barebean-api</artifactId>
      <version>@VERSION@</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>@NAME@</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.10.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.3.0</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>app.Main</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
