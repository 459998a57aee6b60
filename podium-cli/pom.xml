<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.podium</groupId>
    <artifactId>podium-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>podium-cli</artifactId>
  <description>The podium command, and the release archive.</description>

  <properties>
    <maven.build.timestamp.format>yyyy-MM-dd HH:mm:ss.SSS Z</maven.build.timestamp.format>
    <build.start>${maven.build.timestamp}</build.start>
    <lib.directory>${project.build.directory}/lib</lib.directory>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.podium</groupId>
      <artifactId>podium-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.podium</groupId>
      <artifactId>podium-hadoop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>fill-lib</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${lib.directory}</outputDirectory>
              <includeScope>runtime</includeScope>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <overWriteSnapshots>true</overWriteSnapshots>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <!-- The launcher renews its class-data archive by this jar's time, and rebuilds by the stamp's. -->
            <id>finish-lib</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="${project.build.directory}/${project.build.finalName}.jar" tofile="${lib.directory}/podium-cli.jar" overwrite="true"/>
                <!-- The name podium-hadoop.jar is kept for the jar that hadoop jar runs. -->
                <move file="${lib.directory}/podium-hadoop.jar" tofile="${lib.directory}/podium-hadoop-engine.jar"/>
                <touch file="${project.build.directory}/built.stamp" datetime="${build.start}" pattern="${maven.build.timestamp.format}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <podium.version>${project.version}</podium.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release-archive</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>write-manual</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <java classname="dev.podium.cli.manual.ManualFiles" classpathref="maven.runtime.classpath" fork="true" failonerror="true">
                      <arg value="${project.build.directory}/share"/>
                    </java>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- The jar for hadoop jar, under which the cluster's libraries win over any of the same name. -->
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${project.basedir}/../target/podium-hadoop.jar</outputFile>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <artifactSet>
                    <excludes>
                      <exclude>org.apache.hadoop</exclude>
                      <exclude>com.google.code.findbugs</exclude>
                      <exclude>commons-logging</exclude>
                      <exclude>org.jspecify</exclude>
                      <exclude>org.slf4j</exclude>
                      <exclude>org.xerial.snappy</exclude>
                    </excludes>
                  </artifactSet>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>module-info.class</exclude>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                        <exclude>META-INF/maven/**</exclude>
                        <exclude>META-INF/versions/**</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <!-- zstd-jni keeps the names that its native code calls. Hadoop 3.5.0 has no copy of it. -->
                  <relocations>
                    <relocation>
                      <pattern>com.fasterxml.jackson.</pattern>
                      <shadedPattern>dev.podium.shaded.com.fasterxml.jackson.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>com.google.re2j.</pattern>
                      <shadedPattern>dev.podium.shaded.com.google.re2j.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>com.ibm.icu.</pattern>
                      <shadedPattern>dev.podium.shaded.com.ibm.icu.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>de.siegmar.</pattern>
                      <shadedPattern>dev.podium.shaded.de.siegmar.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>org.apache.commons.</pattern>
                      <shadedPattern>dev.podium.shaded.org.apache.commons.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>org.snakeyaml.</pattern>
                      <shadedPattern>dev.podium.shaded.org.snakeyaml.</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>tools.jackson.</pattern>
                      <shadedPattern>dev.podium.shaded.tools.jackson.</shadedPattern>
                    </relocation>
                  </relocations>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.podium.cli.HadoopJarMain</mainClass>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer">
                      <addHeader>false</addHeader>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/LICENSE</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/LICENSE.txt</resource>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/main/assembly/release.xml</descriptor>
                  </descriptors>
                  <finalName>podium-${project.version}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                  <recompressZippedFiles>false</recompressZippedFiles>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
