<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Column</name>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Easting</source>
        <translation>Rechtswert</translation>
    </message>
    <message>
        <source>Northing</source>
        <translation>Hochwert</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Tilt (°)</source>
        <translation>Neigung (°)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Path name</source>
        <translation>Pfadname</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Lists the problems of scenes, and fails if one is an error.</source>
        <translation>Listet die Probleme von Szenen auf und schlägt fehl, wenn eines ein Fehler ist.</translation>
    </message>
    <message>
        <source>Give only one of --open and --closed.</source>
        <translation>Geben Sie nur --open oder --closed an, nicht beides.</translation>
    </message>
    <message>
        <source>--plane takes xy or xz, not &quot;%1&quot;.</source>
        <translation>--plane erwartet xy oder xz, nicht „%1“.</translation>
    </message>
    <message>
        <source>Give exactly one FILE. See --help.</source>
        <translation>Geben Sie genau eine Datei (FILE) an. Siehe --help.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the file that is being read.</source>
        <translation>--%1 würde die Datei überschreiben, die gelesen wird.</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 takes numbers with commas between them, not &quot;%2&quot;.</source>
        <translation>%1 erwartet durch Kommas getrennte Zahlen, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 takes a size such as 1280x720, at most %2 a side, not &quot;%3&quot;.</source>
        <translation>%1 erwartet eine Größe wie 1280x720, höchstens %2 pro Seite, nicht „%3“.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Öffnet den Editor.</translation>
    </message>
    <message>
        <source>Prints definitions of the Lua calls for the Lua language server.</source>
        <translation>Gibt Definitionen der Lua-Aufrufe für den Lua-Sprachserver aus.</translation>
    </message>
    <message>
        <source>There is no display, and Xvfb, which would stand in for one, is not installed. On Debian or Ubuntu: apt-get install xvfb libgl1-mesa-dri</source>
        <translation>Es gibt kein Display, und Xvfb, das es ersetzen könnte, ist nicht installiert. Unter Debian oder Ubuntu: apt-get install xvfb libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>Xvfb cannot be started, because no temporary file can be written.</source>
        <translation>Xvfb kann nicht starten, weil sich keine temporäre Datei schreiben lässt.</translation>
    </message>
    <message>
        <source>Xvfb did not start: %1</source>
        <translation>Xvfb ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path.</source>
        <translation>„%1“ ist kein Pfad.</translation>
    </message>
    <message>
        <source>The scene has no path.</source>
        <translation>Die Szene hat keinen Pfad.</translation>
    </message>
    <message>
        <source>The scene has %1 paths. Choose one with --node: %2.</source>
        <translation>Die Szene hat %1 Pfade. Wählen Sie einen mit --node: %2.</translation>
    </message>
    <message>
        <source>A step of %1 would give more than the limit of %2 samples.</source>
        <translation>Ein Schritt von %1 ergäbe mehr als die erlaubten %2 Samples.</translation>
    </message>
    <message>
        <source>--near takes %1 numbers for a %1D path, not &quot;%2&quot;.</source>
        <translation>--near erwartet %1 Zahlen für einen %1D-Pfad, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no points.</source>
        <translation>„%1“ hat keine Punkte.</translation>
    </message>
    <message>
        <source>Prints places along a path, in world space.</source>
        <translation>Gibt Stellen entlang eines Pfads in Weltkoordinaten aus.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of scene files.</source>
        <translation>Gibt das JSON-Schema der Szenendateien aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a camera.</source>
        <translation>„%1“ ist keine Kamera.</translation>
    </message>
    <message>
        <source>The scene has no camera.</source>
        <translation>Die Szene hat keine Kamera.</translation>
    </message>
    <message>
        <source>The scene has no camera on a follower to ride.</source>
        <translation>Die Szene hat keine Kamera auf einem Folger zum Mitfahren.</translation>
    </message>
    <message>
        <source>Draws pictures of scenes.</source>
        <translation>Zeichnet Bilder von Szenen.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 steps.</source>
        <translation>Das sind mehr als die erlaubten %1 Schritte.</translation>
    </message>
    <message>
        <source>Runs a scene and its scripts, and prints where every node ends up.</source>
        <translation>Führt eine Szene samt Skripten aus und gibt aus, wo jeder Knoten am Ende steht.</translation>
    </message>
    <message>
        <source>Reads a file and writes it in another format.</source>
        <translation>Liest eine Datei und schreibt sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>Writes the export targets that scenes remember.</source>
        <translation>Schreibt die in Szenen gespeicherten Exportziele.</translation>
    </message>
    <message>
        <source>--shard takes K/N, with K from 1 to N, not &quot;%1&quot;.</source>
        <translation>--shard erwartet K/N mit K von 1 bis N, nicht „%1“.</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, with a name of letters, digits and _, not &quot;%1&quot;.</source>
        <translation>--set erwartet NAME=VALUE mit einem Namen aus Buchstaben, Ziffern und _, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 and %2 would share their baselines. Rename one.</source>
        <translation>%1 und %2 hätten dieselben Referenzbilder. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>Drives the real window from scripts, and checks what they expect.</source>
        <translation>Steuert das echte Fenster mit Skripten und prüft deren Erwartungen.</translation>
    </message>
    <message>
        <source>The scene has no node &quot;%1&quot;.</source>
        <translation>Die Szene hat keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;. Give its path, such as &quot;%2&quot;.</source>
        <translation>Mehrere Knoten heißen „%1“. Geben Sie den Knotenpfad an, etwa „%2“.</translation>
    </message>
    <message>
        <source>Lists a file&apos;s paths, terrains, meshes, repeats and level.</source>
        <translation>Listet Pfade, Gelände, Meshes, Wiederholungen und das Level einer Datei auf.</translation>
    </message>
    <message>
        <source>--%1 takes X,Y or X,Y,Z within ±%2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet X,Y oder X,Y,Z innerhalb von ±%2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Prints the shortest way along linked paths.</source>
        <translation>Gibt den kürzesten Weg über verbundene Pfade aus.</translation>
    </message>
    <message>
        <source>This folder holds no file that the command takes.</source>
        <translation>Dieser Ordner enthält keine Datei für diesen Befehl.</translation>
    </message>
    <message>
        <source>Give at least one FILE. See --help.</source>
        <translation>Geben Sie mindestens eine Datei (FILE) an. Siehe --help.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>CSV holds only samples: no control points, widths or markers. Baked JSON has those too.</source>
        <translation>CSV enthält nur Samples: keine Kontrollpunkte, Breiten oder Marker. Gebackenes JSON enthält auch diese.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of 4 columns.</source>
        <translation>„%1“ muss eine Liste aus 4 Spalten sein.</translation>
    </message>
    <message>
        <source>A baked path needs its &quot;type&quot; and &quot;points&quot;.</source>
        <translation>Ein gebackener Pfad braucht &quot;type&quot; und &quot;points&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a type of path.</source>
        <translation>%1 ist kein Pfadtyp.</translation>
    </message>
    <message>
        <source>This is version %1 of baked JSON, and this Camber reads up to version %2.</source>
        <translation>Dies ist gebackenes JSON der Version %1; dieses Camber liest bis Version %2.</translation>
    </message>
    <message>
        <source>Baked JSON needs a list of &quot;paths&quot;.</source>
        <translation>Gebackenes JSON braucht eine Liste &quot;paths&quot;.</translation>
    </message>
    <message>
        <source>Another path is named &quot;%1&quot;, so this one is now &quot;%2&quot;.</source>
        <translation>Ein anderer Pfad heißt „%1“, daher heißt dieser jetzt „%2“.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not GLB.</source>
        <translation>Die Datei ist beschädigt, unvollständig oder kein GLB.</translation>
    </message>
    <message>
        <source>Nodes are nested more than %1 deep.</source>
        <translation>Knoten sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>Nodes that Camber did not write were skipped: %1.</source>
        <translation>Nicht von Camber geschriebene Knoten wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The &quot;extras&quot; of this file hold no scene.</source>
        <translation>Die &quot;extras&quot; dieser Datei enthalten keine Szene.</translation>
    </message>
    <message>
        <source>The scene is empty.</source>
        <translation>Die Szene ist leer.</translation>
    </message>
    <message>
        <source>The scene is too large for glTF&apos;s 32-bit numbers.</source>
        <translation>Die Szene ist zu groß für die 32-Bit-Zahlen von glTF.</translation>
    </message>
    <message>
        <source>There is not enough memory to write the glTF.</source>
        <translation>Der Speicher reicht nicht, um das glTF zu schreiben.</translation>
    </message>
    <message>
        <source>An export runs no scripts, so the animation lacks what these do: %1.</source>
        <translation>Ein Export führt keine Skripte aus, daher fehlt der Animation, was diese tun: %1.</translation>
    </message>
    <message>
        <source>A changing field of view is not part of the animation. Its keys are in the extras of %1.</source>
        <translation>Ein veränderliches Sichtfeld ist nicht Teil der Animation. Seine Keyframes stehen in den extras von %1.</translation>
    </message>
    <message>
        <source>glTF has no 2D. These stand upright on the XY plane, at 100 pixels to the metre: %1.</source>
        <translation>glTF kennt kein 2D. Diese stehen aufrecht in der XY-Ebene, mit 100 Pixeln pro Meter: %1.</translation>
    </message>
    <message>
        <source>An animation of this scene can be at most %1 seconds.</source>
        <translation>Eine Animation dieser Szene darf höchstens %1 Sekunden dauern.</translation>
    </message>
    <message>
        <source>The animation ends after %1 of the %2 seconds of the motion.</source>
        <translation>Die Animation endet nach %1 der %2 Sekunden der Bewegung.</translation>
    </message>
    <message>
        <source>That would be more than the limit of %1 samples. Choose a longer step, or one node.</source>
        <translation>Das wären mehr als die erlaubten %1 Samples. Wählen Sie einen längeren Schritt oder nur einen Knoten.</translation>
    </message>
    <message>
        <source>There is no path to export.</source>
        <translation>Es gibt keinen Pfad zum Exportieren.</translation>
    </message>
    <message>
        <source>Each path has the timing of its first moving follower, and not of %1. Export one of those as the node to get its timing.</source>
        <translation>Jeder Pfad hat das Timing seines ersten bewegten Folgers, nicht das von %1. Exportieren Sie einen davon als Knoten, um sein Timing zu erhalten.</translation>
    </message>
    <message>
        <source>The axes of 2D paths are not converted: %1.</source>
        <translation>Die Achsen von 2D-Pfaden werden nicht umgerechnet: %1.</translation>
    </message>
    <message>
        <source>There is no terrain to export.</source>
        <translation>Es gibt kein Gelände zum Exportieren.</translation>
    </message>
    <message>
        <source>A heightmap holds one terrain. Export each of these as the node of a file of its own: %1.</source>
        <translation>Eine Höhenkarte enthält nur ein Gelände. Exportieren Sie diese jeweils als Knoten in eine eigene Datei: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no heights.</source>
        <translation>„%1“ hat keine Höhen.</translation>
    </message>
    <message>
        <source>The heights were spread over the range of 16 bits. Use this heightmap with a height offset of %1 and a height scale of %2.</source>
        <translation>Die Höhen wurden auf den 16-Bit-Bereich verteilt. Verwenden Sie diese Höhenkarte mit dem Höhenversatz %1 und der Höhenskalierung %2.</translation>
    </message>
    <message>
        <source>There is not enough memory to export the terrain.</source>
        <translation>Der Speicher reicht nicht, um das Gelände zu exportieren.</translation>
    </message>
    <message>
        <source>Samples with no data were written as 0: %1.</source>
        <translation>Samples ohne Daten wurden als 0 geschrieben: %1.</translation>
    </message>
    <message>
        <source>An R16 file does not hold its size, which is %1 columns by %2 rows.</source>
        <translation>Eine R16-Datei enthält ihre Größe nicht; sie beträgt %1 Spalten mal %2 Zeilen.</translation>
    </message>
    <message>
        <source>The samples go to and fro as the keys do, and so cover only a part of %1.</source>
        <translation>Die Samples laufen wie die Keyframes hin und her und decken daher nur einen Teil von %1 ab.</translation>
    </message>
    <message>
        <source>The terrain has %1 samples, and a mesh may have %2. Export it as a heightmap.</source>
        <translation>Das Gelände hat %1 Messpunkte, ein Mesh darf %2 haben. Exportieren Sie es als Höhenkarte.</translation>
    </message>
    <message>
        <source>Backdrops, pictures and, unless it is asked for, terrain are only empty nodes to other programs: %1.</source>
        <translation>Kulissen, Bilder und, falls nicht angefordert, Gelände sind für andere Programme nur leere Knoten: %1.</translation>
    </message>
    <message>
        <source>OBJ would need %1 triangles, over the limit of %2. In glTF, copies share their mesh.</source>
        <translation>OBJ bräuchte %1 Dreiecke, mehr als die Grenze von %2. In glTF teilen sich Kopien ihr Mesh.</translation>
    </message>
    <message>
        <source>OBJ holds 3D sweeps, repeats, ropes and rivers, and there are none.</source>
        <translation>OBJ enthält 3D-Sweeps, Wiederholungen, Seile und Flüsse, und es gibt keine.</translation>
    </message>
    <message>
        <source>OBJ holds only what is built along 3D paths. Left out: %1.</source>
        <translation>OBJ enthält nur, was entlang von 3D-Pfaden gebaut ist. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Only paths, their timing and the places of copies are kept. Left out: %1.</source>
        <translation>Nur Pfade, ihr Timing und die Positionen der Kopien bleiben erhalten. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These choose at junctions, but are timed as if they stayed on their own path. Put them on a route to export the whole way: %1.</source>
        <translation>Diese wählen an Kreuzungen, ihre Zeiten gelten aber, als blieben sie auf ihrem Pfad. Setzen Sie sie auf eine Route, um den ganzen Weg zu exportieren: %1.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Camber scene</source>
        <translation>Camber-Szene</translation>
    </message>
    <message>
        <source>Everything. A copy of the scene, or of one node of it.</source>
        <translation>Alles. Eine Kopie der Szene oder eines ihrer Knoten.</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binär</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF, Text</translation>
    </message>
    <message>
        <source>Baked JSON</source>
        <translation>Gebackenes JSON</translation>
    </message>
    <message>
        <source>Position, direction, time and speed at each step along the paths, with their control points and markers.</source>
        <translation>Position, Richtung, Zeit und Tempo bei jedem Schritt entlang der Pfade, mit Kontrollpunkten und Markern.</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Position, direction, time and speed at each step along the paths, as a table.</source>
        <translation>Position, Richtung, Zeit und Tempo bei jedem Schritt entlang der Pfade, als Tabelle.</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>The exact curves. 3D paths are seen from above.</source>
        <translation>Die exakten Kurven. 3D-Pfade erscheinen von oben.</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Tiled-Karte, XML</translation>
    </message>
    <message>
        <source>Polylines and polygons. 3D paths are seen from above.</source>
        <translation>Polylinien und Polygone. 3D-Pfade erscheinen von oben.</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Tiled-Karte, JSON</translation>
    </message>
    <message>
        <source>PathNode JSON</source>
        <translation>PathNode-JSON</translation>
    </message>
    <message>
        <source>2D paths and their followers, for a Lua engine.</source>
        <translation>2D-Pfade und ihre Folger, für eine Lua-Engine.</translation>
    </message>
    <message>
        <source>JSON list of points</source>
        <translation>JSON-Punktliste</translation>
    </message>
    <message>
        <source>Heightmap, 16-bit PNG</source>
        <translation>Höhenkarte, 16-Bit-PNG</translation>
    </message>
    <message>
        <source>Heightmap, R16</source>
        <translation>Höhenkarte, R16</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>The arrays of points that its entities have. It can only be updated in place.</source>
        <translation>Die Punktlisten seiner Entitäten. Es kann nur direkt aktualisiert werden.</translation>
    </message>
    <message>
        <source>Paths and what is built on them, followers with their timing, cameras and bodies. The rest is kept as metadata.</source>
        <translation>Pfade und was darauf gebaut ist, Folger mit ihrem Timing, Kameras und Körper. Der Rest bleibt als Metadaten erhalten.</translation>
    </message>
    <message>
        <source>Meshes with their materials, lines, cameras, and all that moves as a baked animation.</source>
        <translation>Meshes mit ihren Materialien, Linien, Kameras und alles Bewegte als gebackene Animation.</translation>
    </message>
    <message>
        <source>One terrain, with its roads graded and its rivers carved.</source>
        <translation>Ein Gelände, mit planierten Straßen und eingegrabenen Flüssen.</translation>
    </message>
    <message>
        <source>Meshes, OBJ</source>
        <translation>Meshes, OBJ</translation>
    </message>
    <message>
        <source>Sweeps, repeats, ropes and rivers, with their materials.</source>
        <translation>Sweeps, Wiederholungen, Seile und Flüsse mit ihren Materialien.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>A QA script exports only under its --out folder.</source>
        <translation>Ein QA-Skript exportiert nur in seinen --out-Ordner.</translation>
    </message>
    <message>
        <source>Loading was cancelled. Choose File &gt; Reload Linked Files to try again.</source>
        <translation>Das Laden wurde abgebrochen. Mit Datei &gt; Verknüpfte Dateien neu laden versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A scene is saved as .camber.json. File &gt; Export writes other formats.</source>
        <translation>Eine Szene wird als .camber.json gespeichert. Datei &gt; Exportieren schreibt andere Formate.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot; to fetch it.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Holen Sie sie mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>The image is %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>Das Bild hat %1 mal %2 Pixel; erlaubt sind %3 pro Seite.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>Der Speicher reicht nicht, um diese Datei zu lesen.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of %1 MiB.</source>
        <translation>Entpackt ist die Datei größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>Die komprimierte Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This is not an SVG drawing: it starts with &lt;%1&gt;.</source>
        <translation>Dies ist keine SVG-Zeichnung: Sie beginnt mit &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>This &lt;use&gt; refers to %1, which is not in the file.</source>
        <translation>Dieses &lt;use&gt; verweist auf %1, das in der Datei fehlt.</translation>
    </message>
    <message>
        <source>This &lt;use&gt; refers to itself.</source>
        <translation>Dieses &lt;use&gt; verweist auf sich selbst.</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; cannot be read from %2 on.</source>
        <translation>Dieses &lt;%1&gt; ist ab %2 nicht lesbar.</translation>
    </message>
    <message>
        <source>More elements that cannot be read: %1.</source>
        <translation>Weitere nicht lesbare Elemente: %1.</translation>
    </message>
    <message>
        <source>Shapes skipped for having no outline: %1.</source>
        <translation>Formen ohne Kontur übersprungen: %1.</translation>
    </message>
    <message>
        <source>Shapes skipped because the drawing does not show them, such as definitions, clips and markers: %1.</source>
        <translation>Formen übersprungen, die die Zeichnung nicht zeigt, etwa Definitionen, Clips und Marker: %1.</translation>
    </message>
    <message>
        <source>Skipped these kinds of element: %1.</source>
        <translation>Diese Elementarten wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>Clips and masks are ignored, so paths are whole.</source>
        <translation>Clips und Masken werden ignoriert, die Pfade bleiben also ganz.</translation>
    </message>
    <message>
        <source>The style rule for %1 is ignored, although it moves or hides something.</source>
        <translation>Die Stilregel für %1 wird ignoriert, obwohl sie etwas verschiebt oder ausblendet.</translation>
    </message>
    <message>
        <source>The drawing shows no paths or shapes.</source>
        <translation>Die Zeichnung zeigt keine Pfade oder Formen.</translation>
    </message>
    <message>
        <source>This element cannot be placed, since its &quot;%1&quot; is %2.</source>
        <translation>Dieses Element lässt sich nicht platzieren, da sein „%1“ %2 ist.</translation>
    </message>
    <message>
        <source>A point needs an &quot;x&quot; and a &quot;y&quot;.</source>
        <translation>Ein Punkt braucht &quot;x&quot; und &quot;y&quot;.</translation>
    </message>
    <message>
        <source>It is not a Tiled template.</source>
        <translation>Es ist keine Tiled-Vorlage.</translation>
    </message>
    <message>
        <source>The map&apos;s templates expand too far.</source>
        <translation>Die Vorlagen der Karte werden aufgelöst zu groß.</translation>
    </message>
    <message>
        <source>The template %1 is missing or cannot be read, so the objects that take their shape from it are skipped.</source>
        <translation>Die Vorlage %1 fehlt oder ist nicht lesbar, daher werden Objekte übersprungen, die ihre Form daraus beziehen.</translation>
    </message>
    <message>
        <source>This is not a Tiled map. For a tile set, template or world, open one of its maps instead.</source>
        <translation>Dies ist keine Tiled-Karte. Öffnen Sie statt eines Kachelsatzes, einer Vorlage oder Welt eine zugehörige Karte.</translation>
    </message>
    <message>
        <source>A tolerance of %1 would give more than the limit of %2 points.</source>
        <translation>Eine Toleranz von %1 ergäbe mehr als die erlaubten %2 Punkte.</translation>
    </message>
    <message>
        <source>Tiled has no curves, so they became straight pieces that stay within %1 of them.</source>
        <translation>Tiled kennt keine Kurven, daher wurden sie zu geraden Stücken, die höchstens %1 abweichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>„%1“ muss eine Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;points&quot; must be pairs such as 1.5,2 with spaces between them, not %1.</source>
        <translation>&quot;points&quot; muss aus Paaren wie 1.5,2 mit Leerzeichen dazwischen bestehen, nicht aus %1.</translation>
    </message>
    <message>
        <source>The XML declares entities or defaults that could expand without bound. Save it again as plain XML.</source>
        <translation>Das XML deklariert Entitäten oder Vorgaben, die unbegrenzt wachsen könnten. Speichern Sie es als einfaches XML neu.</translation>
    </message>
    <message>
        <source>The XML is past the limit of %1 elements, nested %2 deep.</source>
        <translation>Das XML überschreitet die Grenze von %1 Elementen und %2 Verschachtelungsstufen.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Dies ist kein wohlgeformtes XML: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Ihr Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--axes takes camber, unity, unreal or blender, not &quot;%1&quot;.</source>
        <translation>--axes erwartet camber, unity, unreal oder blender, nicht „%1“.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no effect on the format &quot;%2&quot;.</source>
        <translation>Die Option „%1“ hat beim Format „%2“ keine Wirkung.</translation>
    </message>
    <message>
        <source>An export does not replace the file of the scene itself. Choose another name.</source>
        <translation>Ein Export ersetzt nicht die Datei der Szene selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file is used by &quot;%1&quot;, so an export does not replace it. Choose another name.</source>
        <translation>Diese Datei wird von „%1“ verwendet, daher ersetzt ein Export sie nicht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format that Camber writes: %2.</source>
        <translation>„%1“ ist kein Format, das Camber schreibt: %2.</translation>
    </message>
    <message>
        <source>The name does not say which format to write. Give one of these as --format: %1.</source>
        <translation>Der Name lässt das Format nicht erkennen. Geben Sie eines davon als --format an: %1.</translation>
    </message>
    <message>
        <source>The name of an export target in the format &quot;%1&quot; must end in .%2.</source>
        <translation>Der Name eines Exportziels im Format „%1“ muss auf .%2 enden.</translation>
    </message>
    <message>
        <source>The scene would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>Die Szene wäre größer als die erlaubten %1 MiB und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>This is not a kind of file that Camber reads: a heightmap, a model, a picture, or one of %1.</source>
        <translation>Diese Dateiart liest Camber nicht. Möglich sind Höhenkarten, Modelle, Bilder oder %1.</translation>
    </message>
    <message>
        <source>The scene already has a &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>Die Szene hat schon „%1“, daher heißt der neue Knoten „%2“.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 bytes are not a whole number of %2-bit samples. It is cut short, or has another bit depth.</source>
        <translation>Die %1 Bytes der Datei ergeben keine ganze Zahl von %2-Bit-Samples. Sie ist unvollständig oder hat eine andere Bittiefe.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 samples do not fill rows of %2. The width is wrong, or the file is cut short.</source>
        <translation>Die %1 Samples der Datei füllen keine Zeilen zu je %2. Die Breite ist falsch oder die Datei unvollständig.</translation>
    </message>
    <message>
        <source>This is not a kind of heightmap that Camber reads: %1.</source>
        <translation>Dies ist keine Art von Höhenkarte, die Camber liest: %1.</translation>
    </message>
    <message>
        <source>Despite its name, this file is not in %1 format.</source>
        <translation>Trotz ihres Namens hat diese Datei nicht das Format %1.</translation>
    </message>
    <message>
        <source>Every sample of the heightmap is marked as no data.</source>
        <translation>Alle Samples der Höhenkarte sind als „keine Daten“ markiert.</translation>
    </message>
    <message>
        <source>The heightmap is %1 by %2 samples; it needs 2 each way.</source>
        <translation>Die Höhenkarte hat %1 mal %2 Samples; nötig sind 2 in jeder Richtung.</translation>
    </message>
    <message>
        <source>The %1 file is damaged or cut short (%2).</source>
        <translation>Die %1-Datei ist beschädigt oder unvollständig (%2).</translation>
    </message>
    <message>
        <source>This TIFF does not hold grey or RGB samples of 8, 16 or 32 bits, or floats. Save it as one of those.</source>
        <translation>Dieses TIFF enthält keine Grau- oder RGB-Samples mit 8, 16 oder 32 Bit und keine Gleitkommawerte. Speichern Sie es in einer dieser Formen.</translation>
    </message>
    <message>
        <source>Rows skipped above the points: %1.</source>
        <translation>Über den Punkten übersprungene Zeilen: %1.</translation>
    </message>
    <message>
        <source>There are no points below the header.</source>
        <translation>Unter der Kopfzeile stehen keine Punkte.</translation>
    </message>
    <message>
        <source>No points were found. Each row needs two or three numbers, such as 1.5,2 or 1,5;2.</source>
        <translation>Keine Punkte gefunden. Jede Zeile braucht zwei oder drei Zahlen, etwa 1.5,2 oder 1,5;2.</translation>
    </message>
    <message>
        <source>Skipped a row of totals.</source>
        <translation>Eine Summenzeile wurde übersprungen.</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Decimal commas need quotes, or semicolons between the cells.</source>
        <translation>Diese Zeile hat %1 Zellen, die Tabelle aber %2 Spalten. Dezimalkommas brauchen Anführungszeichen oder Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns.</source>
        <translation>Diese Zeile hat %1 Zellen, die Tabelle aber %2 Spalten.</translation>
    </message>
    <message>
        <source>%1 could be read in two ways, and is taken as %2.</source>
        <translation>%1 ist zweideutig und wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>Koordinaten müssen innerhalb von ±%1 liegen.</translation>
    </message>
    <message>
        <source>%1 in the column %2 has another decimal mark than the rest of the table.</source>
        <translation>%1 in der Spalte %2 hat ein anderes Dezimalzeichen als der Rest der Tabelle.</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not a number.</source>
        <translation>%1 in der Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save its sheet as CSV.</source>
        <translation>Dies ist eine Arbeitsmappe oder ein Archiv. Speichern Sie das Tabellenblatt als CSV.</translation>
    </message>
    <message>
        <source>A point must be [x, y, inX, inY, outX, outY], not %1.</source>
        <translation>Ein Punkt muss [x, y, inX, inY, outX, outY] sein, nicht %1.</translation>
    </message>
    <message>
        <source>Skipped these types of node, but not the paths in them: %1.</source>
        <translation>Diese Knotentypen wurden übersprungen, nicht aber die Pfade darin: %1.</translation>
    </message>
    <message>
        <source>These keys have no effect here, and are kept in metadata: %1.</source>
        <translation>Diese Schlüssel sind hier wirkungslos und bleiben in den Metadaten: %1.</translation>
    </message>
    <message>
        <source>A follower has no path above or before it.</source>
        <translation>Ein Folger hat keinen Pfad über oder vor sich.</translation>
    </message>
    <message>
        <source>There is no node of the type &quot;PathNode&quot;.</source>
        <translation>Es gibt keinen Knoten vom Typ &quot;PathNode&quot;.</translation>
    </message>
    <message>
        <source>The format cannot hold the speed limits, duration, aim or offsets of these followers: %1.</source>
        <translation>Das Format kann Tempolimits, Dauer, Blickziel und Versatz dieser Folger nicht speichern: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be two or three numbers, not %2.</source>
        <translation>„%1“ muss aus zwei oder drei Zahlen bestehen, nicht aus %2.</translation>
    </message>
    <message>
        <source>%1 repeats what the point has already.</source>
        <translation>%1 wiederholt, was der Punkt schon hat.</translation>
    </message>
    <message>
        <source>No points were found. A list of points is like [[0, 0], [3, 4]] or [{&quot;x&quot;: 0, &quot;y&quot;: 0}, {&quot;x&quot;: 3, &quot;y&quot;: 4}].</source>
        <translation>Keine Punkte gefunden. Eine Punktliste sieht so aus: [[0, 0], [3, 4]] oder [{&quot;x&quot;: 0, &quot;y&quot;: 0}, {&quot;x&quot;: 3, &quot;y&quot;: 4}].</translation>
    </message>
    <message>
        <source>Read as a closed loop, since it ends where it starts: %1. To overrule that, turn Closed off or use --open.</source>
        <translation>Als geschlossene Schleife gelesen, da Ende und Anfang zusammenfallen: %1. Schalten Sie andernfalls „Geschlossen“ aus oder verwenden Sie --open.</translation>
    </message>
    <message>
        <source>Kept as channels: %1.</source>
        <translation>Als Kanäle übernommen: %1.</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>Nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>There is an x and a z but no y, so y is 0.</source>
        <translation>Es gibt x und z, aber kein y, daher ist y 0.</translation>
    </message>
    <message>
        <source>The points have three coordinates, so they are not laid on a plane.</source>
        <translation>Die Punkte haben drei Koordinaten und werden daher nicht in eine Ebene gelegt.</translation>
    </message>
    <message>
        <source>This point has no value for %1.</source>
        <translation>Dieser Punkt hat keinen Wert für %1.</translation>
    </message>
    <message>
        <source>This point has a value for z, but the first has none.</source>
        <translation>Dieser Punkt hat einen Wert für z, der erste aber nicht.</translation>
    </message>
    <message>
        <source>A width or depth must not be negative.</source>
        <translation>Breite und Tiefe dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>The model is over the limit of %1 triangles.</source>
        <translation>Das Modell hat mehr als die erlaubten %1 Dreiecke.</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; has a coordinate that is not a number, or is further than %2 from the origin.</source>
        <translation>Das Mesh „%1“ hat eine Koordinate, die keine Zahl ist oder weiter als %2 vom Ursprung liegt.</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>Das Modell hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>This is not a kind of model that Camber reads: %1.</source>
        <translation>Dies ist keine Art von Modell, die Camber liest: %1.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not %1 (%2).</source>
        <translation>Die Datei ist beschädigt, unvollständig oder kein %1 (%2).</translation>
    </message>
    <message>
        <source>Written as a plan view, with X and Z as X and Y and one unit a metre, so heights are lost: %1.</source>
        <translation>Als Draufsicht geschrieben, mit X und Z als X und Y und einer Einheit pro Meter; Höhen gehen verloren: %1.</translation>
    </message>
    <message>
        <source>The format cannot hold the tilt of %1.</source>
        <translation>Das Format kann die Neigung von %1 nicht speichern.</translation>
    </message>
    <message>
        <source>The format cannot hold the width and depth of %1.</source>
        <translation>Das Format kann Breite und Tiefe von %1 nicht speichern.</translation>
    </message>
    <message>
        <source>The format cannot hold the markers of %1.</source>
        <translation>Das Format kann die Marker von %1 nicht speichern.</translation>
    </message>
    <message>
        <source>The format cannot hold the channels of %1.</source>
        <translation>Das Format kann die Kanäle von %1 nicht speichern.</translation>
    </message>
    <message>
        <source>The format cannot hold all the metadata of %1.</source>
        <translation>Das Format kann nicht alle Metadaten von %1 speichern.</translation>
    </message>
    <message>
        <source>The format cannot hide a path, so these will show: %1.</source>
        <translation>Das Format kann Pfade nicht ausblenden, daher sind diese sichtbar: %1.</translation>
    </message>
    <message>
        <source>Left out, having fewer than two points: %1.</source>
        <translation>Ausgelassen, da mit weniger als zwei Punkten: %1.</translation>
    </message>
    <message>
        <source>The format cannot hold these nodes: %1.</source>
        <translation>Das Format kann diese Knoten nicht speichern: %1.</translation>
    </message>
    <message>
        <source>There is no path to write.</source>
        <translation>Es gibt keinen Pfad zum Schreiben.</translation>
    </message>
    <message>
        <source>Renamed, since a name must differ from its siblings&apos; and hold no &quot;/&quot;: %1.</source>
        <translation>Umbenannt, da Namen unter Geschwistern eindeutig sein müssen und kein „/“ enthalten dürfen: %1.</translation>
    </message>
    <message>
        <source>This is not a kind of picture that Camber reads: %1.</source>
        <translation>Dies ist keine Art von Bild, die Camber liest: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s shared nodes expand too far.</source>
        <translation>Die gemeinsam genutzten Knoten des Modells vervielfachen sich zu stark.</translation>
    </message>
    <message>
        <source>One of the model&apos;s nodes is inside itself.</source>
        <translation>Ein Knoten des Modells ist in sich selbst enthalten.</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot; too, so the file was not saved.</source>
        <translation>Ein anderes Programm hat „%1“ ebenfalls geändert, daher wurde die Datei nicht gespeichert.</translation>
    </message>
    <message>
        <source>Only cameras keep their animation. These stand still: %1.</source>
        <translation>Nur Kameras behalten ihre Animation. Diese stehen still: %1.</translation>
    </message>
    <message>
        <source>The cameras&apos; animation is too long to follow.</source>
        <translation>Die Animation der Kameras ist zu lang, um ihr zu folgen.</translation>
    </message>
    <message>
        <source>A camera&apos;s animation has more than the limit of %1 keys.</source>
        <translation>Die Animation einer Kamera hat mehr als die erlaubten %1 Keyframes.</translation>
    </message>
    <message>
        <source>This motion cannot be followed, since its &quot;%1&quot; is %2.</source>
        <translation>Dieser Bewegung kann nicht gefolgt werden, da ihr „%1“ %2 ist.</translation>
    </message>
    <message>
        <source>Only the first time in &quot;begin&quot; starts a follower, or else 0. This has no effect: %1.</source>
        <translation>Nur die erste Zeit in „begin“ startet einen Folger, sonst 0. Dies hat keine Wirkung: %1.</translation>
    </message>
    <message>
        <source>A follower starts each repeat from the start of its path, whatever &quot;accumulate&quot; says.</source>
        <translation>Ein Folger beginnt jede Wiederholung am Anfang seines Pfads, unabhängig von „accumulate“.</translation>
    </message>
    <message>
        <source>The easing %1 is played as a steady speed.</source>
        <translation>Der Übergang %1 wird mit gleichmäßiger Geschwindigkeit abgespielt.</translation>
    </message>
    <message>
        <source>The drawing&apos;s &lt;use&gt; elements, style rules or motions expand too far.</source>
        <translation>Die &lt;use&gt;-Elemente, Stilregeln oder Bewegungen der Zeichnung werden aufgelöst zu groß.</translation>
    </message>
    <message>
        <source>A &quot;transform-box&quot; is measured without the text in it. Convert the text to paths.</source>
        <translation>Eine „transform-box“ wird ohne den Text darin gemessen. Wandeln Sie den Text in Pfade um.</translation>
    </message>
    <message>
        <source>Lists and classes are nested more than %1 deep.</source>
        <translation>Listen und Klassen sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The map&apos;s orientation must be orthogonal, isometric, oblique, staggered or hexagonal, not %1.</source>
        <translation>Die Ausrichtung der Karte muss orthogonal, isometric, oblique, staggered oder hexagonal sein, nicht %1.</translation>
    </message>
    <message>
        <source>A map that is %1 needs the size of its tiles.</source>
        <translation>Eine Karte der Art %1 braucht die Größe ihrer Kacheln.</translation>
    </message>
    <message>
        <source>Its samples look like grey levels, and not like heights. Set the terrain&apos;s Height scale.</source>
        <translation>Die Samples sehen wie Graustufen aus, nicht wie Höhen. Stellen Sie die Höhenskalierung des Geländes ein.</translation>
    </message>
    <message>
        <source>Of heightmaps, only a RAW file takes --columns: the samples in one row, from 2 to %1.</source>
        <translation>Von den Höhenkarten nimmt nur eine RAW-Datei --columns an: die Samples einer Zeile, von 2 bis %1.</translation>
    </message>
    <message>
        <source>Camber did not write this file, so an export target does not replace it. To agree to that, use File &gt; Export Again, or name it after camber export --replace.</source>
        <translation>Diese Datei stammt nicht von Camber, daher ersetzt ein Exportziel sie nicht. Um zuzustimmen, verwenden Sie Datei &gt; Erneut exportieren oder nennen Sie sie nach camber export --replace.</translation>
    </message>
    <message>
        <source>This is glTF %1, and Camber reads glTF 2.</source>
        <translation>Dies ist glTF %1, Camber liest aber glTF 2.</translation>
    </message>
    <message>
        <source>The model is compressed with %1, which Camber cannot read. Export it without compression, or with Draco.</source>
        <translation>Das Modell ist mit %1 komprimiert, was Camber nicht lesen kann. Exportieren Sie es ohne Kompression oder mit Draco.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 nodes.</source>
        <translation>Das Modell hat mehr als die erlaubten %1 Knoten.</translation>
    </message>
    <message>
        <source>The model keeps its data in %1, which is missing or cut short.</source>
        <translation>Die Daten des Modells liegen in %1; diese Datei fehlt oder ist unvollständig.</translation>
    </message>
    <message>
        <source>The model uses more than the limit of %1 numbers.</source>
        <translation>Das Modell verwendet mehr als die erlaubten %1 Zahlen.</translation>
    </message>
    <message>
        <source>It names no coordinate system. Its pixel size is taken to be in degrees.</source>
        <translation>Es ist kein Koordinatensystem angegeben. Die Pixelgröße wird als Grad gelesen.</translation>
    </message>
    <message>
        <source>Its pixel size is out of range. Set the terrain&apos;s Size.</source>
        <translation>Die Pixelgröße liegt außerhalb des gültigen Bereichs. Stellen Sie die Größe des Geländes ein.</translation>
    </message>
    <message>
        <source>Its rows and columns are %1° off a right angle, which a terrain cannot be. Warp it to a square grid for a true shape.</source>
        <translation>Zeilen und Spalten weichen um %1° vom rechten Winkel ab, was bei einem Gelände nicht geht. Entzerren Sie die Datei für die wahre Form auf ein rechtwinkliges Raster.</translation>
    </message>
    <message>
        <source>Its map is in feet, so its heights are taken to be too. If they are in metres, multiply Height scale by 3.28084.</source>
        <translation>Die Karte ist in Fuß, daher gilt das auch für die Höhen. Sind sie in Metern, multiplizieren Sie die Höhenskalierung mit 3,28084.</translation>
    </message>
    <message>
        <source>Its orientation is taken from its map coordinates, which overrule its Orientation tag.</source>
        <translation>Die Ausrichtung folgt den Kartenkoordinaten, die Vorrang vor dem Orientation-Tag haben.</translation>
    </message>
    <message>
        <source>It shows zero as white. Its samples are heights, so they are not inverted.</source>
        <translation>Null wird als Weiß dargestellt. Die Samples sind Höhen und werden daher nicht invertiert.</translation>
    </message>
    <message>
        <source>Only 8 of its bits vary, so it has the same shape in either byte order. It is read as little-endian.</source>
        <translation>Nur 8 der Bits ändern sich, daher ist die Form in beiden Bytereihenfolgen gleich. Die Datei wird als Little-Endian gelesen.</translation>
    </message>
    <message>
        <source>It looks like noise in either byte order. Check its Byte order, and that its samples have 16 bits.</source>
        <translation>Die Datei sieht in beiden Bytereihenfolgen wie Rauschen aus. Prüfen Sie die Bytereihenfolge und ob die Samples 16 Bit haben.</translation>
    </message>
    <message>
        <source>Read as big-endian, which is smoother.</source>
        <translation>Als Big-Endian gelesen, weil das glatter ist.</translation>
    </message>
    <message>
        <source>It is not square. Read as %1 samples wide, which is smoothest. To overrule that, set RAW columns or use --columns.</source>
        <translation>Die Datei ist nicht quadratisch. Gelesen mit %1 Samples Breite, weil das am glattesten ist. Um das zu ändern, stellen Sie RAW-Spalten ein oder verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>Its colours are read as Terrain-RGB.</source>
        <translation>Die Farben werden als Terrain-RGB gelesen.</translation>
    </message>
    <message>
        <source>Its colours are read as Terrarium.</source>
        <translation>Die Farben werden als Terrarium gelesen.</translation>
    </message>
    <message>
        <source>It has colours. Its red gives the heights.</source>
        <translation>Das Bild ist farbig. Der Rotanteil gibt die Höhen an.</translation>
    </message>
    <message>
        <source>Its colours can be read in more than one way. Check its Encoding.</source>
        <translation>Die Farben lassen sich auf mehrere Arten lesen. Prüfen Sie die Kodierung.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 samples of %2 bits do not make a square. Give its width, as RAW columns or with --columns, or check that it is not cut short.</source>
        <translation>Die %1 Samples der Datei zu je %2 Bit ergeben kein Quadrat. Geben Sie die Breite als RAW-Spalten oder mit --columns an oder prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>Terrain-RGB and Terrarium need a PNG or TIFF with 8-bit red, green and blue. Set the Encoding to grey levels for this file.</source>
        <translation>Terrain-RGB und Terrarium brauchen ein PNG oder TIFF mit je 8 Bit für Rot, Grün und Blau. Stellen Sie die Kodierung für diese Datei auf Graustufen.</translation>
    </message>
    <message>
        <source>--columns asks for the column %1, which is not among the list&apos;s %2.</source>
        <translation>--columns verlangt die Spalte %1, die nicht zu den %2 der Liste gehört.</translation>
    </message>
    <message>
        <source>--columns names the column %1 twice.</source>
        <translation>--columns nennt die Spalte %1 zweimal.</translation>
    </message>
    <message>
        <source>The columns %1 give no position. That needs x and y, x and z, easting and northing, or longitude and latitude.</source>
        <translation>Die Spalten %1 ergeben keine Position. Dazu braucht es x und y, x und z, Rechts- und Hochwert oder Längen- und Breitengrad.</translation>
    </message>
    <message>
        <source>No columns are named x and y, so %1 are taken from the columns %2. To overrule that, use --columns.</source>
        <translation>Keine Spalten heißen x und y, daher stammen %1 aus den Spalten %2. Um das zu ändern, verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>The points look like degrees, but are read as plain numbers. If they are degrees, name their columns lon and lat, or use --columns.</source>
        <translation>Die Punkte sehen wie Gradangaben aus, werden aber als einfache Zahlen gelesen. Sind es Grad, nennen Sie die Spalten lon und lat oder verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>The header has no column for %1. Name one, or use --columns.</source>
        <translation>Die Kopfzeile hat keine Spalte für %1. Benennen Sie eine oder verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>The columns %1 and %2 mean the same. Rename or remove one, or use --columns.</source>
        <translation>Die Spalten %1 und %2 bedeuten dasselbe. Benennen Sie eine um, entfernen Sie sie oder verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>Name the columns that hold x and y, or use --columns.</source>
        <translation>Benennen Sie die Spalten, die x und y enthalten, oder verwenden Sie --columns.</translation>
    </message>
    <message>
        <source>These give no unit, and are taken to be in %1: %2.</source>
        <translation>Diese nennen keine Einheit und werden in %1 gelesen: %2.</translation>
    </message>
    <message>
        <source>Not a unit of length that Camber knows, so not converted: %1.</source>
        <translation>Keine Längeneinheit, die Camber kennt, daher nicht umgerechnet: %1.</translation>
    </message>
    <message>
        <source>%1 is not a type of GeoJSON object.</source>
        <translation>%1 ist kein Typ eines GeoJSON-Objekts.</translation>
    </message>
    <message>
        <source>This %1 has no &quot;%2&quot;.</source>
        <translation>Diesem %1 fehlt „%2“.</translation>
    </message>
    <message>
        <source>A position is a longitude and a latitude, not %1.</source>
        <translation>Eine Position besteht aus Längen- und Breitengrad, nicht aus %1.</translation>
    </message>
    <message>
        <source>It holds only points, which are joined in their order.</source>
        <translation>Die Datei enthält nur Punkte, die der Reihe nach verbunden werden.</translation>
    </message>
    <message>
        <source>Its coordinates are not longitudes and latitudes, so they are read as eastings and northings in metres.</source>
        <translation>Die Koordinaten sind keine Längen- und Breitengrade und werden daher als Rechts- und Hochwerte in Metern gelesen.</translation>
    </message>
    <message>
        <source>It holds no lines, polygons or points.</source>
        <translation>Die Datei enthält keine Linien, Polygone oder Punkte.</translation>
    </message>
    <message>
        <source>Read as a map: easting is +X, northing is -Z, and elevation is +Y.</source>
        <translation>Als Karte gelesen: Der Rechtswert ist +X, der Hochwert -Z und die Höhe +Y.</translation>
    </message>
    <message>
        <source>It reaches %1 km from there. No flat map keeps all lengths true over such a distance.</source>
        <translation>Die Daten reichen von dort %1 km weit. Keine flache Karte hält über eine solche Entfernung alle Längen ein.</translation>
    </message>
    <message>
        <source>A latitude lies within ±90°, and a longitude within ±360°. Check that they are in degrees, and not swapped.</source>
        <translation>Ein Breitengrad liegt innerhalb von ±90°, ein Längengrad innerhalb von ±360°. Prüfen Sie, ob sie in Grad angegeben und nicht vertauscht sind.</translation>
    </message>
    <message>
        <source>The model is damaged, or too large: reading it went past the limit on memory or time. The limit on triangles is %1.</source>
        <translation>Das Modell ist beschädigt oder zu groß: Beim Lesen wurde die Speicher- oder Zeitgrenze überschritten. Die Grenze für Dreiecke ist %1.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not %1: its reader crashed.</source>
        <translation>Die Datei ist beschädigt, unvollständig oder kein %1: Das Leseprogramm ist abgestürzt.</translation>
    </message>
    <message>
        <source>The XML is past the limit of %1 attributes.</source>
        <translation>Das XML überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
        <source>XML cannot hold the control characters in some names, so they were left out.</source>
        <translation>XML kann die Steuerzeichen in einigen Namen nicht speichern, daher wurden sie weggelassen.</translation>
    </message>
    <message>
        <source>A loop has no delay before its first repeat, so this one is already moving in its first %1 s.</source>
        <translation>Eine Schleife hat vor ihrem ersten Durchlauf keine Verzögerung, daher bewegt sich diese schon in den ersten %1 s.</translation>
    </message>
    <message>
        <source>Camber did not write this file, and replacing it would lose all that it holds besides paths. Choose another name. On the command line, --force replaces it.</source>
        <translation>Diese Datei stammt nicht von Camber. Beim Ersetzen ginge alles außer den Pfaden verloren. Wählen Sie einen anderen Namen. In der Befehlszeile ersetzt --force sie.</translation>
    </message>
    <message>
        <source>Degrees became metres from the origin, at latitude %1 and longitude %2. East is +X, and north is -Z.</source>
        <translation>Grad wurden zu Metern ab dem Ursprung, bei Breite %1 und Länge %2. Osten ist +X, Norden -Z.</translation>
    </message>
    <message>
        <source>The picture is damaged, cut short or too large.</source>
        <translation>Das Bild ist beschädigt, unvollständig oder zu groß.</translation>
    </message>
    <message>
        <source>Only a Godot, Tiled or LDtk file can be updated in place.</source>
        <translation>Nur eine Godot-, Tiled- oder LDtk-Datei kann direkt aktualisiert werden.</translation>
    </message>
    <message>
        <source>Camber did not write this file, and replacing it would lose the rest of the level. Update it in place instead. On the command line that is --update, and --force replaces it.</source>
        <translation>Diese Datei stammt nicht von Camber; beim Ersetzen ginge der Rest des Levels verloren. Aktualisieren Sie sie stattdessen direkt. In der Befehlszeile geht das mit --update; --force ersetzt sie.</translation>
    </message>
    <message>
        <source>This is not a Godot, Tiled or LDtk level.</source>
        <translation>Dies ist kein Godot-, Tiled- oder LDtk-Level.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the level. Here it can be hidden or dimmed; move, rename or delete it in the level&apos;s editor.</source>
        <translation>„%1“ gehört zum Level. Hier lässt es sich ausblenden oder abdunkeln; verschieben, umbenennen oder löschen Sie es im Editor des Levels.</translation>
    </message>
    <message>
        <source>The level is left as it was, since with these changes it could not be opened again: %1</source>
        <translation>Das Level bleibt unverändert, da es sich mit diesen Änderungen nicht wieder öffnen ließe: %1</translation>
    </message>
    <message>
        <source>Point %1 of &quot;%2&quot; is outside its level, &quot;%3&quot;, so LDtk cannot hold it.</source>
        <translation>Punkt %1 von „%2“ liegt außerhalb seines Levels „%3“, daher kann LDtk ihn nicht speichern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 points, but its field in LDtk allows only %3.</source>
        <translation>„%1“ hat %2 Punkte, aber sein Feld in LDtk erlaubt nur %3.</translation>
    </message>
    <message>
        <source>The project&apos;s levels are in files of their own, which a copy would share. Copy it in LDtk.</source>
        <translation>Die Level des Projekts liegen in eigenen Dateien, die eine Kopie mitbenutzen würde. Kopieren Sie es in LDtk.</translation>
    </message>
    <message>
        <source>Camber cannot start an LDtk project. Make one in LDtk, and then open it here or update it.</source>
        <translation>Camber kann kein LDtk-Projekt anlegen. Erstellen Sie eines in LDtk und öffnen oder aktualisieren Sie es dann hier.</translation>
    </message>
    <message>
        <source>This is not an LDtk project. For a level&apos;s own file, open the .ldtk file beside its folder.</source>
        <translation>Dies ist kein LDtk-Projekt. Öffnen Sie für eine einzelne Level-Datei die .ldtk-Datei neben ihrem Ordner.</translation>
    </message>
    <message>
        <source>Not shown, and left as they are: %1.</source>
        <translation>Nicht dargestellt und unverändert gelassen: %1.</translation>
    </message>
    <message>
        <source>The level names other files from its own folder, so a copy must be saved in that folder too.</source>
        <translation>Das Level verweist von seinem Ordner aus auf andere Dateien, daher muss auch eine Kopie in diesem Ordner gespeichert werden.</translation>
    </message>
    <message>
        <source>The level cannot hold these paths, so they are only in its side file, which the game does not read: %1.</source>
        <translation>Das Level kann diese Pfade nicht aufnehmen. Sie stehen nur in seiner Begleitdatei, die das Spiel nicht liest: %1.</translation>
    </message>
    <message>
        <source>The level&apos;s pictures are past the limit of %1 pixels.</source>
        <translation>Die Bilder des Levels überschreiten die Grenze von %1 Pixeln.</translation>
    </message>
    <message>
        <source>The level is past the limit of about %1 tiles, or a tenth as many sprites or meshes. The rest is left out.</source>
        <translation>Das Level überschreitet die Grenze von etwa %1 Kacheln oder einem Zehntel so vielen Sprites oder Meshes. Der Rest wird weggelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the level, so &quot;%2&quot;, which was under it, is now at the top.</source>
        <translation>„%1“ ist nicht mehr im Level, daher steht der Unterknoten „%2“ jetzt ganz oben.</translation>
    </message>
    <message>
        <source>The tiles of the layer %1 are damaged, so they are not shown.</source>
        <translation>Die Kacheln der Ebene %1 sind beschädigt und werden nicht dargestellt.</translation>
    </message>
    <message>
        <source>It is not a Tiled tile set.</source>
        <translation>Es ist kein Tiled-Kachelsatz.</translation>
    </message>
    <message>
        <source>The map is not in UTF-8, so it cannot be changed in place. Save it once in Tiled.</source>
        <translation>Die Karte ist nicht in UTF-8 und kann daher nicht direkt geändert werden. Speichern Sie sie einmal in Tiled.</translation>
    </message>
    <message>
        <source>The map is past the limit of %1 layers, objects and properties.</source>
        <translation>Die Karte überschreitet die Grenze von %1 Ebenen, Objekten und Eigenschaften.</translation>
    </message>
    <message>
        <source>Camber did not write this file, which the export would replace. Choose another name. On the command line, --force replaces it.</source>
        <translation>Camber hat diese Datei, die der Export ersetzen würde, nicht geschrieben. Wählen Sie einen anderen Namen. Auf der Befehlszeile ersetzt --force sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large to build, so it has no mesh or copies.</source>
        <translation>„%1“ ist zu groß zum Bauen und hat daher weder Mesh noch Kopien.</translation>
    </message>
    <message>
        <source>A file on another network share than its scene is not opened, since that would send your credentials there. Give the share a drive letter, and choose the file again.</source>
        <translation>Eine Datei auf einer anderen Netzwerkfreigabe als ihre Szene wird nicht geöffnet, da sonst Ihre Anmeldedaten dorthin gesendet würden. Geben Sie der Freigabe einen Laufwerksbuchstaben und wählen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation>Ein anderes Programm hat sie geöffnet. Schließen Sie sie dort und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Godot</name>
    <message>
        <source>A curve&apos;s &quot;%1&quot; must be a list of numbers within ±%2.</source>
        <translation>„%1“ einer Kurve muss eine Liste von Zahlen innerhalb von ±%2 sein.</translation>
    </message>
    <message>
        <source>The curve&apos;s data has no &quot;points&quot;.</source>
        <translation>Den Daten der Kurve fehlt &quot;points&quot;.</translation>
    </message>
    <message>
        <source>A point takes %1 numbers, but the curve has %2.</source>
        <translation>Ein Punkt braucht %1 Zahlen, die Kurve hat aber %2.</translation>
    </message>
    <message>
        <source>The curve has %1 points but %2 tilts.</source>
        <translation>Die Kurve hat %1 Punkte, aber %2 Neigungen.</translation>
    </message>
    <message>
        <source>The curve&apos;s point_count is %1, but its data holds %2 points, which were read.</source>
        <translation>Der point_count der Kurve ist %1, ihre Daten enthalten aber %2 Punkte; diese wurden gelesen.</translation>
    </message>
    <message>
        <source>The scene&apos;s own keys, such as &quot;%1&quot;, are not written to a Godot file.</source>
        <translation>Eigene Schlüssel der Szene wie „%1“ werden nicht in eine Godot-Datei geschrieben.</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB.</source>
        <translation>Die Datei wäre größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been reshaped in Godot. Its markers and point settings were carried over to the new shape.</source>
        <translation>„%1“ wurde in Godot umgeformt. Marker und Punkteinstellungen wurden auf die neue Form übertragen.</translation>
    </message>
    <message>
        <source>Godot tilts &quot;%1&quot;, but in Camber the Y and XY modes stay level.</source>
        <translation>Godot neigt „%1“, in Camber bleiben die Modi Y und XY aber waagerecht.</translation>
    </message>
    <message>
        <source>The curve of &quot;%1&quot; cannot be found or is of the wrong type, so the path is shown empty.</source>
        <translation>Die Kurve von „%1“ fehlt oder hat den falschen Typ, daher erscheint der Pfad leer.</translation>
    </message>
    <message>
        <source>The curve of &quot;%1&quot; no longer goes through its waypoints, so it is now a plain path.</source>
        <translation>Die Kurve von „%1“ führt nicht mehr durch ihre Wegpunkte und ist jetzt ein einfacher Pfad.</translation>
    </message>
    <message>
        <source>With its instances, the scene has over %1 MiB of metadata.</source>
        <translation>Mit ihren Instanzen hat die Szene über %1 MiB Metadaten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is called &quot;%2&quot; here.</source>
        <translation>„%1“ heißt hier „%2“.</translation>
    </message>
    <message>
        <source>This resource is a %1. Camber opens Curve3D and Curve2D resources.</source>
        <translation>Diese Ressource ist vom Typ %1. Camber öffnet Curve3D- und Curve2D-Ressourcen.</translation>
    </message>
    <message>
        <source>The file has no [resource] section.</source>
        <translation>Die Datei hat keinen Abschnitt [resource].</translation>
    </message>
    <message>
        <source>These stay in the level, because they are inherited, are referred to, or hold more than Camber shows. Delete them in Godot: %1.</source>
        <translation>Diese bleiben im Level, weil sie geerbt sind, referenziert werden oder mehr enthalten, als Camber zeigt. Löschen Sie sie in Godot: %1.</translation>
    </message>
    <message>
        <source>These paths of the level are not in the scene, and were left as they are: %1.</source>
        <translation>Diese Pfade des Levels sind nicht in der Szene und blieben unverändert: %1.</translation>
    </message>
    <message>
        <source>A curve resource holds one path, so Godot does not get these: %1.</source>
        <translation>Eine Kurvenressource enthält nur einen Pfad, daher erhält Godot diese nicht: %1.</translation>
    </message>
    <message>
        <source>A curve resource needs a path, and the scene has none.</source>
        <translation>Eine Kurvenressource braucht einen Pfad, die Szene hat aber keinen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2D path, but the resource is a Curve%3D.</source>
        <translation>„%1“ ist ein %2D-Pfad, die Ressource aber eine Curve%3D.</translation>
    </message>
    <message>
        <source>A curve resource has no transform, so Godot gets the points as they are within the path: %1.</source>
        <translation>Eine Kurvenressource hat keine Transformation, daher erhält Godot die Punkte so, wie sie im Pfad liegen: %1.</translation>
    </message>
    <message>
        <source>Godot 3 turns and banks followers by its own rules, so these may lean otherwise: %1.</source>
        <translation>Godot 3 dreht und neigt Folger nach eigenen Regeln, daher kann die Schräglage dieser abweichen: %1.</translation>
    </message>
    <message>
        <source>Lua scripts do not run in Godot: %1.</source>
        <translation>Lua-Skripte laufen nicht in Godot: %1.</translation>
    </message>
    <message>
        <source>Godot does not draw rivers or ropes, only their paths: %1.</source>
        <translation>Godot zeichnet keine Flüsse oder Seile, nur ihre Pfade: %1.</translation>
    </message>
    <message>
        <source>Markers and channels are only metadata in Godot, and send no events: %1.</source>
        <translation>Marker und Kanäle sind in Godot nur Metadaten und senden keine Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Bodies keep their shapes and layers in Godot, but not their other settings: %1.</source>
        <translation>Körper behalten in Godot ihre Formen und Ebenen, aber nicht ihre übrigen Einstellungen: %1.</translation>
    </message>
    <message>
        <source>An upright capsule is a cylinder in Godot 3: %1.</source>
        <translation>Eine aufrechte Kapsel ist in Godot 3 ein Zylinder: %1.</translation>
    </message>
    <message>
        <source>These are empty nodes in Godot, and only Camber shows them: %1.</source>
        <translation>Diese sind in Godot leere Knoten; nur Camber zeigt sie: %1.</translation>
    </message>
    <message>
        <source>&quot;rotation_mode&quot; must be 0, 1, 2, 3 or 4.</source>
        <translation>&quot;rotation_mode&quot; muss 0, 1, 2, 3 oder 4 sein.</translation>
    </message>
    <message>
        <source>With its instances, the scene is too large: Camber reads at most %1 nodes and %2 properties.</source>
        <translation>Mit ihren Instanzen ist die Szene zu groß: Camber liest höchstens %1 Knoten und %2 Eigenschaften.</translation>
    </message>
    <message>
        <source>This node is an instance of a scene that the file does not list.</source>
        <translation>Dieser Knoten ist eine Instanz einer Szene, die die Datei nicht aufführt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds an instance of itself, which is left out.</source>
        <translation>„%1“ enthält eine Instanz von sich selbst; diese wird ausgelassen.</translation>
    </message>
    <message>
        <source>Instances nest at most %1 deep.</source>
        <translation>Instanzen dürfen höchstens %1 Stufen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Every node but the first needs a name and a parent.</source>
        <translation>Jeder Knoten außer dem ersten braucht einen Namen und einen Elternknoten.</translation>
    </message>
    <message>
        <source>Nodes nest at most %1 deep.</source>
        <translation>Knoten dürfen höchstens %1 Stufen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Another node is called &quot;%1&quot;, so this one is &quot;%2&quot;.</source>
        <translation>Ein anderer Knoten heißt „%1“, daher heißt dieser „%2“.</translation>
    </message>
    <message>
        <source>The scene has no nodes.</source>
        <translation>Die Szene hat keine Knoten.</translation>
    </message>
    <message>
        <source>Godot does not allow these names, so it has them with an underscore: %1.</source>
        <translation>Godot erlaubt diese Namen nicht, daher stehen sie dort mit Unterstrich: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2 in the scene, but a %3 in the level. Give one of them another name.</source>
        <translation>„%1“ hat in der Szene den Typ %2, im Level aber %3. Benennen Sie einen der beiden um.</translation>
    </message>
    <message>
        <source>These groups keep the transforms that they have in the level: %1.</source>
        <translation>Diese Gruppen behalten ihre Transformationen aus dem Level: %1.</translation>
    </message>
    <message>
        <source>These have their new names only in Camber, because they are inherited or the level refers to them: %1.</source>
        <translation>Diese tragen ihre neuen Namen nur in Camber, weil sie geerbt sind oder das Level auf sie verweist: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now has a copy of its own in the level. &quot;%2&quot;, which others may use, is unchanged.</source>
        <translation>„%1“ hat jetzt eine eigene Kopie im Level. „%2“ wird vielleicht von anderen verwendet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Godot 3 cuts corners by up to half the bake interval. Lower it for a closer fit: %1.</source>
        <translation>Godot 3 kürzt Ecken um bis zu ein halbes Backintervall ab. Verringern Sie es für mehr Genauigkeit: %1.</translation>
    </message>
    <message>
        <source>These have nowhere to go, or lap over 100 times a second, so they stand still in Godot: %1.</source>
        <translation>Diese haben keine Strecke oder fahren über 100 Runden pro Sekunde und stehen daher in Godot still: %1.</translation>
    </message>
    <message>
        <source>Camber&apos;s metadata on &quot;%1&quot; is damaged, or is for another type of node, and was ignored.</source>
        <translation>Cambers Metadaten an „%1“ sind beschädigt oder gehören zu einem anderen Knotentyp und wurden ignoriert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found, so what it holds is left out.</source>
        <translation>„%1“ wurde nicht gefunden, der Inhalt wird ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, so what it holds is left out.</source>
        <translation>„%1“ ist nicht lesbar, der Inhalt wird ausgelassen.</translation>
    </message>
    <message>
        <source>Warnings not listed: %1.</source>
        <translation>Nicht aufgeführte Warnungen: %1.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This bracket does not match the one that is open.</source>
        <translation>Diese Klammer passt nicht zur geöffneten.</translation>
    </message>
    <message>
        <source>Values nest at most %1 deep.</source>
        <translation>Werte dürfen höchstens %1 Stufen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A value is expected here.</source>
        <translation>Hier wird ein Wert erwartet.</translation>
    </message>
    <message>
        <source>A Godot file starts with [gd_scene] or [gd_resource], and this one does not.</source>
        <translation>Eine Godot-Datei beginnt mit [gd_scene] oder [gd_resource], diese aber nicht.</translation>
    </message>
    <message>
        <source>A Godot file may hold at most %1 nodes and resources.</source>
        <translation>Eine Godot-Datei darf höchstens %1 Knoten und Ressourcen enthalten.</translation>
    </message>
    <message>
        <source>The file has a merge conflict here.</source>
        <translation>Die Datei hat hier einen Merge-Konflikt.</translation>
    </message>
    <message>
        <source>&quot;name = value&quot; is expected here.</source>
        <translation>Hier wird „Name = Wert“ erwartet.</translation>
    </message>
    <message>
        <source>The file has format %1. Camber reads formats 2 to %2, which Godot 3 and 4 write.</source>
        <translation>Die Datei hat das Format %1. Camber liest die Formate 2 bis %2, die Godot 3 und 4 schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number within ±%2.</source>
        <translation>„%1“ muss eine Zahl innerhalb von ±%2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold %2 numbers within ±%3.</source>
        <translation>„%1“ muss %2 Zahlen innerhalb von ±%3 enthalten.</translation>
    </message>
    <message>
        <source>A Godot file may hold at most %1 properties.</source>
        <translation>Eine Godot-Datei darf höchstens %1 Eigenschaften enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a frustum projection, which stays in the level. Camber shows a perspective.</source>
        <translation>„%1“ hat eine Frustum-Projektion, die im Level erhalten bleibt. Camber zeigt eine Perspektive.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be given another parent, because it is the root, is inherited, or is referred to by its path. Put it back where it was, as &quot;%2&quot;, and move it in Godot.</source>
        <translation>„%1“ kann keinen anderen Elternknoten bekommen, weil es die Wurzel ist, geerbt ist oder über seinen Pfad angesprochen wird. Setzen Sie es als „%2“ zurück und verschieben Sie es in Godot.</translation>
    </message>
    <message>
        <source>These are within a scene that was not found, so their changes were not saved: %1.</source>
        <translation>Diese liegen in einer Szene, die nicht gefunden wurde, daher wurden ihre Änderungen nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>Godot 3 has no side offset for a follower that does not rotate: %1.</source>
        <translation>Godot 3 kennt keinen Seitenversatz für Folger, die sich nicht drehen: %1.</translation>
    </message>
    <message>
        <source>Godot 3&apos;s followers face along the path, not at a target: %1.</source>
        <translation>Die Folger von Godot 3 blicken den Pfad entlang, nicht auf ein Ziel: %1.</translation>
    </message>
    <message>
        <source>Godot 3 does not turn the offsets of a follower that does not turn: %1.</source>
        <translation>Godot 3 dreht den Versatz eines Folgers nicht, der sich nicht mitdreht: %1.</translation>
    </message>
    <message>
        <source>Animations that are not playing are only metadata in Godot: %1.</source>
        <translation>Animationen, die nicht laufen, sind in Godot nur Metadaten: %1.</translation>
    </message>
    <message>
        <source>These tracks do not play in Godot: %1.</source>
        <translation>Diese Spuren laufen in Godot nicht: %1.</translation>
    </message>
    <message>
        <source>Godot 3 has no smooth tilt, and blends it evenly: %1.</source>
        <translation>Godot 3 kennt keine glatte Neigung und blendet sie gleichmäßig über: %1.</translation>
    </message>
    <message>
        <source>Godot&apos;s curves have no smooth tilt, so only the followers that Camber moves bank smoothly: %1.</source>
        <translation>Godots Kurven kennen keine glatte Neigung, daher neigen sich nur die von Camber bewegten Folger glatt: %1.</translation>
    </message>
    <message>
        <source>Camber only shows these nodes of the level, so their tracks do not play in Godot: %1.</source>
        <translation>Camber zeigt diese Knoten des Levels nur an, daher laufen ihre Spuren in Godot nicht: %1.</translation>
    </message>
    <message>
        <source>These take too long to repeat their motion, so Godot gets only its first minutes: %1.</source>
        <translation>Bei diesen dauert es zu lange, bis sich die Bewegung wiederholt, daher erhält Godot nur die ersten Minuten: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in its scene any more, so what is set for it here has no effect.</source>
        <translation>„%1“ ist nicht mehr in seiner Szene, daher sind die Einstellungen dafür hier ohne Wirkung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not there, so Godot puts its child &quot;%2&quot; at the top of the scene.</source>
        <translation>„%1“ fehlt, daher setzt Godot dessen Unterknoten „%2“ an die Spitze der Szene.</translation>
    </message>
    <message>
        <source>Camber cannot find &quot;%1&quot; within &quot;%2&quot;, so it and what is under it may be elsewhere in Godot.</source>
        <translation>Camber findet „%1“ nicht in „%2“, daher kann es samt Unterknoten in Godot woanders liegen.</translation>
    </message>
    <message>
        <source>The layout of &quot;%1&quot; depends on text, pictures, a theme or a container that Camber does not measure, so it may be elsewhere in Godot.</source>
        <translation>Das Layout von „%1“ hängt von Text, Bildern, einem Theme oder einem Container ab, die Camber nicht misst, daher kann es in Godot woanders liegen.</translation>
    </message>
    <message>
        <source>The parallax layer &quot;%1&quot; is shown where Godot&apos;s editor has it. In the game, a camera adds its offsets.</source>
        <translation>Die Parallax-Ebene „%1“ wird dort gezeigt, wo sie im Editor von Godot liegt. Im Spiel fügt eine Kamera ihren Versatz hinzu.</translation>
    </message>
    <message>
        <source>This is one of Godot&apos;s binary files, which Camber does not write. In Godot, save it as .tscn or .tres.</source>
        <translation>Dies ist eine Binärdatei von Godot, die Camber nicht schreibt. Speichern Sie sie in Godot als .tscn oder .tres.</translation>
    </message>
    <message>
        <source>The CSG under &quot;%1&quot; would take too long, so some of it is not cut.</source>
        <translation>Das CSG unter „%1“ würde zu lange dauern, daher wird ein Teil nicht geschnitten.</translation>
    </message>
    <message>
        <source>The level&apos;s meshes are past the limit of %1 different triangles. The rest is left out.</source>
        <translation>Die Meshes des Levels überschreiten die Grenze von %1 verschiedenen Dreiecken. Der Rest wird weggelassen.</translation>
    </message>
    <message>
        <source>The vertices of this mesh are damaged, so it is left out.</source>
        <translation>Die Eckpunkte dieses Meshes sind beschädigt, daher wird es weggelassen.</translation>
    </message>
    <message>
        <source>This binary file is damaged or cut short, near byte %1.</source>
        <translation>Diese Binärdatei ist nahe Byte %1 beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Unpacked and spelled as text, this binary file is larger than the limit of %1 MiB.</source>
        <translation>Entpackt und als Text geschrieben überschreitet diese Binärdatei die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This binary file is compressed in a way that Camber does not read. Save it again in Godot.</source>
        <translation>Diese Binärdatei ist auf eine Art komprimiert, die Camber nicht liest. Speichern Sie sie in Godot erneut.</translation>
    </message>
    <message>
        <source>The list of nodes in this binary scene is damaged.</source>
        <translation>Die Knotenliste dieser binären Szene ist beschädigt.</translation>
    </message>
    <message>
        <source>The binary file has format %1. Camber reads formats 3 to %2, which Godot 3 and 4 write.</source>
        <translation>Die Binärdatei hat das Format %1. Camber liest die Formate 3 bis %2, die Godot 3 und 4 schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of file that Camber reads, so what it holds is left out.</source>
        <translation>„%1“ ist keine Dateiart, die Camber liest, daher wird ihr Inhalt weggelassen.</translation>
    </message>
    <message>
        <source>The level&apos;s own nodes are hidden or shown only in Camber, not in the game: %1.</source>
        <translation>Die eigenen Knoten des Levels werden nur in Camber aus- oder eingeblendet, nicht im Spiel: %1.</translation>
    </message>
    <message>
        <source>Camber only shows the level&apos;s own nodes. Change these in Godot: %1.</source>
        <translation>Camber stellt die eigenen Knoten des Levels nur dar. Ändern Sie diese in Godot: %1.</translation>
    </message>
    <message>
        <source>Only Godot 4 gets meshes and copies. For Godot 3, export these as glTF: %1.</source>
        <translation>Nur Godot 4 erhält Meshes und Kopien. Exportieren Sie diese für Godot 3 als glTF: %1.</translation>
    </message>
    <message>
        <source>These belong to another scene, and keep the meshes that they have there. Edit them in that scene: %1.</source>
        <translation>Diese gehören zu einer anderen Szene und behalten ihre dortigen Meshes. Bearbeiten Sie sie in jener Szene: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs another type in Godot, now that it has moved into or out of a repeat. Cut it and paste it there instead.</source>
        <translation>„%1“ braucht in Godot einen anderen Typ, da es in eine Wiederholung hinein oder aus ihr heraus verschoben wurde. Schneiden Sie es stattdessen aus und fügen Sie es dort ein.</translation>
    </message>
    <message>
        <source>Channels other than fov are only metadata in Godot: %1.</source>
        <translation>Andere Kanäle als fov sind in Godot nur Metadaten: %1.</translation>
    </message>
    <message>
        <source>The CamberTiming nodes of these have a script of yours, and so send no signal at markers: %1.</source>
        <translation>Deren CamberTiming-Knoten haben ein Skript von Ihnen und senden daher an Markern kein Signal: %1.</translation>
    </message>
    <message>
        <source>Godot 3 gets one follower of a wave, and never hides it: %1.</source>
        <translation>Godot 3 erhält nur einen Folger einer Welle und blendet ihn nie aus: %1.</translation>
    </message>
    <message>
        <source>In Godot 3, these cameras do not show another: %1.</source>
        <translation>In Godot 3 zeigen diese Kameras keine andere: %1.</translation>
    </message>
    <message>
        <source>The CamberTiming nodes of these waves have a script of yours, and so make no copies: %1.</source>
        <translation>Die CamberTiming-Knoten dieser Wellen haben ein eigenes Skript und erzeugen daher keine Kopien: %1.</translation>
    </message>
    <message>
        <source>In Godot, the copies of these waves repeat the first one&apos;s moves and turns, though their target or path is elsewhere by then: %1.</source>
        <translation>In Godot wiederholen die Kopien dieser Wellen die Bewegungen und Drehungen der ersten, obwohl ihr Ziel oder Pfad dann woanders ist: %1.</translation>
    </message>
    <message>
        <source>In Godot 3, these stay on their own path at junctions: %1.</source>
        <translation>In Godot 3 bleiben diese an Kreuzungen auf ihrem Pfad: %1.</translation>
    </message>
    <message>
        <source>In Godot, these take their first trip&apos;s way at junctions on every trip: %1.</source>
        <translation>In Godot nehmen diese an Kreuzungen bei jeder Fahrt den Weg ihrer ersten Fahrt: %1.</translation>
    </message>
</context>
<context>
    <name>Load</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file ends too early: it may have been cut short.</source>
        <translation>Die Datei endet zu früh: Sie ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>There is an unresolved merge conflict here.</source>
        <translation>Hier ist ein ungelöster Merge-Konflikt.</translation>
    </message>
    <message>
        <source>JSON does not allow comments.</source>
        <translation>JSON erlaubt keine Kommentare.</translation>
    </message>
    <message>
        <source>JSON does not allow a comma before a closing bracket.</source>
        <translation>JSON erlaubt kein Komma vor einer schließenden Klammer.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1.</source>
        <translation>Die Datei ist tiefer als die erlaubten %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>„%1“ muss true oder false sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>„%1“ muss eine Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3, not %4.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes, not %2.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers, not %3.</source>
        <translation>„%1“ muss eine Liste aus %2 Zahlen sein, nicht %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of %2, not %3.</source>
        <translation>„%1“ muss einer der Werte %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in { }, not %2.</source>
        <translation>„%1“ muss ein Objekt in { } sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in [ ], not %2.</source>
        <translation>„%1“ muss eine Liste in [ ] sein, nicht %2.</translation>
    </message>
    <message>
        <source>The marker &quot;%1&quot; was moved to %2: &quot;at&quot; is a point&apos;s index plus a fraction, from 0 to %3 on this path.</source>
        <translation>Der Marker „%1“ wurde nach %2 verschoben: &quot;at&quot; ist ein Punktindex plus Bruchteil, auf diesem Pfad von 0 bis %3.</translation>
    </message>
    <message>
        <source>The path has more than the limit of %1 channels.</source>
        <translation>Der Pfad hat mehr als die erlaubten %1 Kanäle.</translation>
    </message>
    <message>
        <source>This is not a Camber scene: it lacks &quot;format&quot;: &quot;camber&quot;.</source>
        <translation>Dies ist keine Camber-Szene: Es fehlt &quot;format&quot;: &quot;camber&quot;.</translation>
    </message>
    <message>
        <source>This scene has version %1, and this Camber reads up to version %2. Open it with a newer Camber.</source>
        <translation>Diese Szene hat Version %1; dieses Camber liest bis Version %2. Öffnen Sie sie mit einem neueren Camber.</translation>
    </message>
    <message>
        <source>This node has no &quot;type&quot;.</source>
        <translation>Diesem Knoten fehlt &quot;type&quot;.</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 nodes.</source>
        <translation>Die Szene hat mehr als die erlaubten %1 Knoten.</translation>
    </message>
    <message>
        <source>Nodes are nested deeper than the limit of %1.</source>
        <translation>Knoten sind tiefer als die erlaubten %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 points.</source>
        <translation>Die Szene hat mehr als die erlaubten %1 Punkte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was renamed &quot;%2&quot;: sibling names are unique and hold no &quot;/&quot;.</source>
        <translation>„%1“ wurde in „%2“ umbenannt: Namen von Geschwistern sind eindeutig und enthalten kein „/“.</translation>
    </message>
    <message>
        <source>The paths would need about %1 baked samples, over the limit of %2. Raise their bake intervals.</source>
        <translation>Die Pfade bräuchten etwa %1 gebackene Samples, erlaubt sind %2. Erhöhen Sie ihre Backintervalle.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it is a text file, save it again with the UTF-8 encoding.</source>
        <translation>Dies ist kein UTF-8-Text. Falls es eine Textdatei ist, speichern Sie sie in UTF-8-Kodierung neu.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 markers, tracks, keys, silenced rules and export targets in all.</source>
        <translation>Eine Szene enthält insgesamt höchstens %1 Marker, Spuren, Keys, stummgeschaltete Regeln und Exportziele.</translation>
    </message>
</context>
<context>
    <name>NodeType</name>
    <message>
        <source>Holds other nodes and moves them together.</source>
        <translation>Enthält andere Knoten und bewegt sie gemeinsam.</translation>
    </message>
    <message>
        <source>A Bézier curve for things to move along.</source>
        <translation>Eine Bézierkurve, an der sich Dinge entlangbewegen.</translation>
    </message>
    <message>
        <source>Rides its parent path and carries its children.</source>
        <translation>Fährt auf seinem Elternpfad und trägt seine Unterknoten.</translation>
    </message>
    <message>
        <source>A view to look through or to ride.</source>
        <translation>Eine Ansicht zum Durchschauen oder Mitfahren.</translation>
    </message>
    <message>
        <source>A simple form that stands in for a thing in the game.</source>
        <translation>Eine einfache Form als Platzhalter für ein Ding im Spiel.</translation>
    </message>
    <message>
        <source>Static Body</source>
        <translation>Statischer Körper</translation>
    </message>
    <message>
        <source>A floor or a wall, made of the shapes under it.</source>
        <translation>Ein Boden oder eine Wand aus den untergeordneten Formen.</translation>
    </message>
    <message>
        <source>Animatable Body</source>
        <translation>Animierbarer Körper</translation>
    </message>
    <message>
        <source>A moving platform, which carries and pushes.</source>
        <translation>Eine bewegte Plattform, die trägt und schiebt.</translation>
    </message>
    <message>
        <source>Rigid Body</source>
        <translation>Starrkörper</translation>
    </message>
    <message>
        <source>Falls, tumbles and is pushed.</source>
        <translation>Fällt, purzelt und wird geschoben.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Walks, jumps and rides platforms.</source>
        <translation>Läuft, springt und fährt auf Plattformen mit.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Tells scripts when a body enters or leaves its shapes.</source>
        <translation>Meldet Skripten, wenn ein Körper seine Formen betritt oder verlässt.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Waypoint Path</source>
        <translation>Wegpunktpfad</translation>
    </message>
    <message>
        <source>A path through its children, in tree order.</source>
        <translation>Ein Pfad durch seine Unterknoten, in Baumreihenfolge.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>A ribbon of water that can carve its bed.</source>
        <translation>Ein Wasserband, das sich sein Bett graben kann.</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Folger</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Ground from a heightmap, or generated hills.</source>
        <translation>Boden aus einer Höhenkarte oder erzeugte Hügel.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Your level&apos;s geometry, to see and snap to.</source>
        <translation>Die Geometrie Ihres Levels, zum Ansehen und Einrasten.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A picture to trace over, or a sprite.</source>
        <translation>Ein Bild zum Nachzeichnen oder ein Sprite.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Changes other nodes&apos; properties over time, by keys on the Timeline.</source>
        <translation>Ändert Eigenschaften anderer Knoten im Zeitverlauf, über Keyframes in der Zeitleiste.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Copies of its children along its parent path.</source>
        <translation>Kopien ihrer Kinder entlang des übergeordneten Pfads.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>A road, a pipe, rails or a wall along its parent path.</source>
        <translation>Eine Straße, ein Rohr, Schienen oder eine Mauer entlang des übergeordneten Pfads.</translation>
    </message>
    <message>
        <source>A textured strip along its parent path.</source>
        <translation>Ein texturierter Streifen entlang des übergeordneten Pfads.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>One more material for its parent sweep: for a road&apos;s sides, or a custom profile&apos;s edges.</source>
        <translation>Ein weiteres Material für den übergeordneten Sweep: für die Seiten einer Straße oder die Kanten eines eigenen Profils.</translation>
    </message>
    <message>
        <source>Bridge or Tunnel</source>
        <translation>Brücke oder Tunnel</translation>
    </message>
    <message>
        <source>A stretch where its parent sweep leaves the terrain as it is.</source>
        <translation>Ein Abschnitt, in dem der übergeordnete Sweep das Gelände unverändert lässt.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>A simple tree that needs no model file.</source>
        <translation>Ein einfacher Baum, der keine Modelldatei braucht.</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>&quot;%1&quot; is not a number. Type one such as 12.5, 2*80 or +=5.</source>
        <translation>„%1“ ist keine Zahl. Geben Sie etwa 12,5 oder 2*80 oder +=5 ein.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>It runs under the ground for %1, as much as %2 deep.</source>
        <translation>Verläuft auf %1 unter dem Boden, bis zu %2 tief.</translation>
    </message>
    <message>
        <source>It goes %1 into the ground. Its limit is %2 clear.</source>
        <translation>Reicht %1 in den Boden. Der Mindestabstand ist %2.</translation>
    </message>
    <message>
        <source>It comes within %1 of &quot;%2&quot;. Its limit is %3.</source>
        <translation>Kommt bis auf %1 an „%2“ heran. Die Grenze ist %3.</translation>
    </message>
    <message>
        <source>It runs into &quot;%1&quot;. Its limit is %2 clear.</source>
        <translation>Stößt an „%1“. Der Mindestabstand ist %2.</translation>
    </message>
    <message>
        <source>It passes through &quot;%1&quot;.</source>
        <translation>Führt durch „%1“ hindurch.</translation>
    </message>
    <message>
        <source>All of its points are in one place, so it has no length.</source>
        <translation>Alle Punkte liegen an einer Stelle, daher hat der Pfad keine Länge.</translation>
    </message>
    <message>
        <source>It needs at least two points before its followers can move.</source>
        <translation>Braucht mindestens zwei Punkte, damit sich Folger bewegen können.</translation>
    </message>
    <message>
        <source>It is too long for a bake interval of %1, so a wider one is used. Raise the interval, or split the path.</source>
        <translation>Zu lang für ein Backintervall von %1, daher gilt ein größeres. Erhöhen Sie das Intervall oder teilen Sie den Pfad.</translation>
    </message>
    <message>
        <source>It does not move, because its parent is not a %1D path. Drag it onto one in the scene tree.</source>
        <translation>Bewegt sich nicht, weil der Elternknoten kein %1D-Pfad ist. Ziehen Sie ihn im Szenenbaum auf einen.</translation>
    </message>
    <message>
        <source>It is Oriented, but its path has no up vectors, so it turns as XYZ does. Turn on the path&apos;s Up vectors.</source>
        <translation>Ist „Orientiert“, aber sein Pfad hat keine Oben-Vektoren, daher dreht er sich wie bei XYZ. Schalten Sie am Pfad „Oben-Vektoren“ ein.</translation>
    </message>
    <message>
        <source>It is set to look at &quot;%1&quot;, which is not there.</source>
        <translation>Soll auf „%1“ blicken, aber dieser Knoten fehlt.</translation>
    </message>
    <message>
        <source>It has no Shape child, so nothing can enter it.</source>
        <translation>Hat keine Form als Unterknoten, daher kann nichts eintreten.</translation>
    </message>
    <message>
        <source>It has no Shape child, so nothing can touch it.</source>
        <translation>Hat keine Form als Unterknoten, daher ist keine Berührung möglich.</translation>
    </message>
    <message>
        <source>Its follower &quot;%1&quot; moves each frame and not in the physics step, so riders will slip.</source>
        <translation>Sein Folger „%1“ bewegt sich pro Frame statt im Physikschritt, daher rutschen Mitfahrer.</translation>
    </message>
    <message>
        <source>Its script did not load.</source>
        <translation>Das Skript wurde nicht geladen.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Camber does not know the type &quot;%1&quot;. The node is kept, and acts as a group.</source>
        <translation>Camber kennt den Typ „%1“ nicht. Der Knoten bleibt erhalten und wirkt als Gruppe.</translation>
    </message>
    <message>
        <source>These properties are kept, but have no effect: %1.</source>
        <translation>Diese Eigenschaften bleiben erhalten, sind aber wirkungslos: %1.</translation>
    </message>
    <message>
        <source>It is scaled by %1, so its offsets and its followers&apos; speeds are not in the world&apos;s units.</source>
        <translation>Ist mit %1 skaliert, daher gelten Distanzen und das Tempo der Folger nicht in Welteinheiten.</translation>
    </message>
    <message>
        <source>Its file did not load.</source>
        <translation>Die Datei wurde nicht geladen.</translation>
    </message>
    <message>
        <source>Its water climbs %1 in %2.</source>
        <translation>Das Wasser steigt um %1 auf %2.</translation>
    </message>
    <message>
        <source>Its inner bank folds over: it is %1 wide in a bend of radius %2.</source>
        <translation>Das Innenufer überschlägt sich: Die Breite ist %1 in einer Kurve mit Radius %2.</translation>
    </message>
    <message>
        <source>Its water overlaps an earlier part of itself by %1.</source>
        <translation>Das Wasser überlappt einen früheren Abschnitt um %1.</translation>
    </message>
    <message>
        <source>It turns %1 on the spot. Its limit is a radius of %2.</source>
        <translation>Dreht auf der Stelle um %1. Die Grenze ist ein Radius von %2.</translation>
    </message>
    <message>
        <source>It turns with a radius of %1. Its limit is %2.</source>
        <translation>Biegt mit einem Radius von %1 ab. Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>It climbs at %1. Its limit is %2.</source>
        <translation>Steigt mit %1. Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>It falls at %1. Its limit is %2.</source>
        <translation>Fällt mit %1. Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>It doubles back between points %1 and %2, turning %3 on the spot. Their handles are too long.</source>
        <translation>Läuft zwischen den Punkten %1 und %2 zurück und dreht auf der Stelle um %3. Ihre Griffe sind zu lang.</translation>
    </message>
    <message>
        <source>Its direction jumps by %1 at point %2, whose handles are out of line.</source>
        <translation>Die Richtung springt um %1 an Punkt %2, dessen Griffe nicht auf einer Linie liegen.</translation>
    </message>
    <message>
        <source>Points %1 and %2 are in one place.</source>
        <translation>Die Punkte %1 und %2 liegen an einer Stelle.</translation>
    </message>
    <message>
        <source>Points %1 to %2 are in one place.</source>
        <translation>Die Punkte %1 bis %2 liegen an einer Stelle.</translation>
    </message>
    <message>
        <source>Its ends meet, but it is not closed.</source>
        <translation>Die Enden treffen sich, aber der Pfad ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Its ends are only %1 apart, but it is not closed.</source>
        <translation>Die Enden liegen nur %1 auseinander, aber der Pfad ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>It keeps level, so it spins by %1 where its path goes through the vertical.</source>
        <translation>Bleibt waagerecht und dreht sich daher um %1, wo sein Pfad durch die Senkrechte geht.</translation>
    </message>
    <message>
        <source>It runs inside &quot;%1&quot;.</source>
        <translation>Verläuft innerhalb von „%1“.</translation>
    </message>
    <message>
        <source>Its script does not compile.</source>
        <translation>Das Skript lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>At %1 s, a key sets &quot;%2&quot; of &quot;%3&quot; to &quot;%4&quot;, which is not there.</source>
        <translation>Bei %1 s setzt ein Keyframe „%2“ von „%3“ auf „%4“, das es nicht gibt.</translation>
    </message>
    <message>
        <source>Some of the level is not shown.</source>
        <translation>Ein Teil des Levels wird nicht dargestellt.</translation>
    </message>
    <message>
        <source>Fill needs a closed path.</source>
        <translation>Füllen braucht einen geschlossenen Pfad.</translation>
    </message>
    <message>
        <source>It builds nothing, because From is not before To, or is past the path&apos;s end.</source>
        <translation>Es baut nichts, weil „Von“ nicht vor „Bis“ oder hinter dem Ende des Pfads liegt.</translation>
    </message>
    <message>
        <source>It has nothing to repeat. Give it a shape, a model or a picture as a child.</source>
        <translation>Es gibt nichts zu wiederholen. Geben Sie ihr eine Form, ein Modell oder ein Bild als Kind.</translation>
    </message>
    <message>
        <source>Its profile is Custom, but it has no 2D path as a child to give the shape.</source>
        <translation>Sein Profil ist „Eigenes“, aber es hat keinen 2D-Pfad als Kind, der die Form vorgibt.</translation>
    </message>
    <message>
        <source>It has no effect, because its parent is not a sweep. Drag it onto one in the scene tree.</source>
        <translation>Es hat keine Wirkung, weil sein Elternknoten kein Sweep ist. Ziehen Sie es im Szenenbaum auf einen.</translation>
    </message>
    <message>
        <source>It builds nothing, because its parent is not a %1D path. Drag it onto one in the scene tree.</source>
        <translation>Es baut nichts, weil sein Elternknoten kein %1D-Pfad ist. Ziehen Sie es im Szenenbaum auf einen.</translation>
    </message>
    <message>
        <source>It is not built, because it would have over %1 triangles. Raise its tolerance, or shorten the path.</source>
        <translation>Es wird nicht gebaut, weil es über %1 Dreiecke hätte. Erhöhen Sie die Toleranz oder kürzen Sie den Pfad.</translation>
    </message>
    <message>
        <source>It is not built, because its copies would have over %1 triangles. Raise its spacing, or repeat something simpler.</source>
        <translation>Es wird nicht gebaut, weil die Kopien über %1 Dreiecke hätten. Erhöhen Sie den Abstand oder wiederholen Sie etwas Einfacheres.</translation>
    </message>
    <message>
        <source>It is not built, because it would make over %1 copies. Raise its spacing, or lower its count.</source>
        <translation>Es wird nicht gebaut, weil es über %1 Kopien ergäbe. Erhöhen Sie den Abstand oder verringern Sie die Anzahl.</translation>
    </message>
    <message>
        <source>It is set to show &quot;%1&quot;, which is not there.</source>
        <translation>Sie soll „%1“ zeigen, doch das gibt es nicht.</translation>
    </message>
    <message>
        <source>It is linked with &quot;%1&quot;, which is not there.</source>
        <translation>Er ist mit „%1“ verknüpft, doch das gibt es nicht.</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; is set to look at &quot;%2&quot;, which is not there.</source>
        <translation>Sein Marker „%1“ soll auf „%2“ blicken, doch das gibt es nicht.</translation>
    </message>
    <message>
        <source>At %1 s its aim jerks by %2 in one frame. Give its follower a Blend time or Damping.</source>
        <translation>Bei %1 s ruckt ihre Blickrichtung in einem Bild um %2. Geben Sie ihrem Folger eine Überblendzeit oder Dämpfung.</translation>
    </message>
    <message>
        <source>At %1 s it cuts into &quot;%2&quot;, and shows what is behind.</source>
        <translation>Bei %1 s schneidet sie in „%2“ und zeigt, was dahinter liegt.</translation>
    </message>
    <message>
        <source>At %1 s its target &quot;%2&quot; is hidden by &quot;%3&quot;.</source>
        <translation>Bei %1 s wird ihr Ziel „%2“ von „%3“ verdeckt.</translation>
    </message>
    <message>
        <source>It ends on &quot;%1&quot;, but is not linked to it.</source>
        <translation>Er endet auf „%1“, ist aber nicht damit verbunden.</translation>
    </message>
    <message>
        <source>It misses &quot;%1&quot; by %2, and is not linked to it.</source>
        <translation>Er verfehlt „%1“ um %2 und ist nicht damit verbunden.</translation>
    </message>
    <message>
        <source>It leaves &quot;%1&quot; with a kink of %2.</source>
        <translation>Er verlässt „%1“ mit einem Knick von %2.</translation>
    </message>
    <message>
        <source>The roads that meet here overlap, because they do not part soon enough or are too steep.</source>
        <translation>Die Straßen, die sich hier treffen, überlappen sich, weil sie sich zu spät trennen oder zu steil sind.</translation>
    </message>
    <message>
        <source>There is no way out of this part. Look at its one-way paths.</source>
        <translation>Aus diesem Teil führt kein Weg hinaus. Prüfen Sie seine Einbahnpfade.</translation>
    </message>
    <message>
        <source>There is no way into this part. Look at its links and its one-way paths.</source>
        <translation>In diesen Teil führt kein Weg hinein. Prüfen Sie seine Verbindungen und Einbahnpfade.</translation>
    </message>
    <message>
        <source>There is no way along the paths to its stop &quot;%1&quot;.</source>
        <translation>Über die Pfade führt kein Weg zu ihrem Halt „%1“.</translation>
    </message>
    <message>
        <source>Its paths were changed outside Camber, and it no longer follows them.</source>
        <translation>Ihre Pfade wurden außerhalb von Camber geändert, und sie folgt ihnen nicht mehr.</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Keep its velocity</source>
        <translation>Schwung behalten</translation>
    </message>
    <message>
        <source>All but downward</source>
        <translation>Außer abwärts</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Nichts behalten</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>In Play, W, A, S and D move it and Space makes it jump.</source>
        <translation>Beim Spielen bewegen W, A, S und D die Figur; mit der Leertaste springt sie.</translation>
    </message>
    <message>
        <source>Walk speed</source>
        <translation>Lauftempo</translation>
    </message>
    <message>
        <source>How fast the keys move it, on the floor and in the air.</source>
        <translation>Wie schnell die Tasten die Figur bewegen, am Boden und in der Luft.</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>Sprungtempo</translation>
    </message>
    <message>
        <source>Its upward speed as it leaves the floor. It rises by this squared, over twice its gravity.</source>
        <translation>Das Aufwärtstempo beim Absprung. Die Sprunghöhe ist dessen Quadrat, geteilt durch die doppelte Schwerkraft.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How quickly it falls. Use 0 for a 2D game seen from above.</source>
        <translation>Wie schnell die Figur fällt. 0 eignet sich für 2D-Spiele in Draufsicht.</translation>
    </message>
    <message>
        <source>Max floor angle</source>
        <translation>Max. Bodenwinkel</translation>
    </message>
    <message>
        <source>Anything steeper is a wall, which it slides down.</source>
        <translation>Alles Steilere ist eine Wand, an der die Figur abrutscht.</translation>
    </message>
    <message>
        <source>Carried by</source>
        <translation>Getragen von</translation>
    </message>
    <message>
        <source>The layers of the floors that carry it as they move.</source>
        <translation>Die Ebenen der Böden, die die Figur bei ihrer Bewegung mittragen.</translation>
    </message>
    <message>
        <source>Leaving a floor</source>
        <translation>Beim Verlassen</translation>
    </message>
    <message>
        <source>How much of a moving floor&apos;s velocity it keeps when it jumps or steps off.</source>
        <translation>Wie viel vom Schwung eines bewegten Bodens die Figur beim Abspringen oder Absteigen behält.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Erkennt</translation>
    </message>
    <message>
        <source>The layers of the bodies that it reports.</source>
        <translation>Die Ebenen der Körper, die gemeldet werden.</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Kinematisch</translation>
    </message>
    <message>
        <source>Goes where its node is put, instead of falling.</source>
        <translation>Folgt der Position seines Knotens, statt zu fallen.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>How hard it is for other rigid bodies to push.</source>
        <translation>Wie schwer er für andere Starrkörper zu schieben ist.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>The velocity that it starts with, in world space.</source>
        <translation>Die Anfangsgeschwindigkeit in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How well rigid bodies grip it: 0 is ice.</source>
        <translation>Wie gut Starrkörper darauf haften: 0 ist Eis.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>The part of its speed that a rigid body keeps in a collision.</source>
        <translation>Der Anteil seines Tempos, den ein Starrkörper bei einer Kollision behält.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>The layers that it is on, for areas and for characters that stand on it.</source>
        <translation>Die Ebenen, auf denen er liegt, für Bereiche und für Figuren, die auf ihm stehen.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Turn it off for an animation that waits until a script turns it on.</source>
        <translation>Ausschalten, damit die Animation wartet, bis ein Skript sie einschaltet.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Starts again at its end.</source>
        <translation>Beginnt am Ende von vorn.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>When it ends. With 0 it ends at its last key.</source>
        <translation>Wann sie endet. Bei 0 endet sie am letzten Keyframe.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Grey levels</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Terrain-RGB</source>
        <translation>Terrain-RGB</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Y ist oben</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z ist oben</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where it is, relative to its parent.</source>
        <translation>Der Ort relativ zum Elternknoten.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Angles about X, Y and Z, applied in YXZ order.</source>
        <translation>Winkel um X, Y und Z, angewendet in der Reihenfolge YXZ.</translation>
    </message>
    <message>
        <source>The clockwise angle, relative to its parent.</source>
        <translation>Der Winkel im Uhrzeigersinn, relativ zum Elternknoten.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Stretches it and its children along its own axes.</source>
        <translation>Streckt den Knoten samt Unterknoten entlang seiner eigenen Achsen.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>A locked node and its children cannot be picked or edited in the viewport.</source>
        <translation>Ein gesperrter Knoten und seine Unterknoten lassen sich im Ansichtsfenster weder auswählen noch bearbeiten.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>A Lua file that runs when you simulate or play.</source>
        <translation>Eine Lua-Datei, die beim Simulieren oder Spielen läuft.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Bildformat</translation>
    </message>
    <message>
        <source>The picture&apos;s width divided by its height.</source>
        <translation>Die Breite des Bildes geteilt durch seine Höhe.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>At 1 the picture is 720 pixels high; at 2, 360.</source>
        <translation>Bei 1 ist das Bild 720 Pixel hoch, bei 2 sind es 360.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The angle from the bottom of the picture to the top.</source>
        <translation>Der Winkel vom unteren zum oberen Bildrand.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Nothing nearer than this is drawn.</source>
        <translation>Was näher liegt, wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Nothing further than this is drawn.</source>
        <translation>Was weiter entfernt liegt, wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Its form, centred on the node.</source>
        <translation>Die Form, zentriert auf dem Knoten.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The full size of the box.</source>
        <translation>Die volle Größe des Quaders.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Half of its width.</source>
        <translation>Die halbe Breite.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Its full height, rounded ends included.</source>
        <translation>Die volle Höhe samt gerundeten Enden.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour that the shape is drawn in.</source>
        <translation>Die Farbe, in der die Form gezeichnet wird.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>A PNG, RAW, TIFF or EXR file. Without one, hills are generated.</source>
        <translation>Eine PNG-, RAW-, TIFF- oder EXR-Datei. Ohne Datei werden Hügel erzeugt.</translation>
    </message>
    <message>
        <source>Its extent along X and Z, centred on the node.</source>
        <translation>Die Ausdehnung in X und Z, zentriert auf dem Knoten.</translation>
    </message>
    <message>
        <source>Height scale</source>
        <translation>Höhenskalierung</translation>
    </message>
    <message>
        <source>The height of white above black. Samples that are already heights are multiplied by it.</source>
        <translation>Die Höhe von Weiß über Schwarz. Samples, die schon Höhen sind, werden damit multipliziert.</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Höhenversatz</translation>
    </message>
    <message>
        <source>The height of a sample of zero.</source>
        <translation>Die Höhe eines Samples mit dem Wert null.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Each number gives different generated hills.</source>
        <translation>Jede Zahl erzeugt andere Hügel.</translation>
    </message>
    <message>
        <source>RAW columns</source>
        <translation>RAW-Spalten</translation>
    </message>
    <message>
        <source>The samples in one row of a RAW file; 0 if it is square.</source>
        <translation>Die Samples pro Zeile einer RAW-Datei; 0, wenn sie quadratisch ist.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>The metres in one unit of a file that does not say: 0.01 for centimetres.</source>
        <translation>Meter pro Einheit, wenn die Datei es nicht angibt: 0,01 für Zentimeter.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Choose Z if the level lies on its side.</source>
        <translation>Wählen Sie Z, wenn das Level auf der Seite liegt.</translation>
    </message>
    <message>
        <source>Height clip</source>
        <translation>Höhenschnitt</translation>
    </message>
    <message>
        <source>Hides the upper floors, so that you can draw on the lower ones.</source>
        <translation>Blendet obere Stockwerke aus, damit Sie auf den unteren zeichnen können.</translation>
    </message>
    <message>
        <source>Clip above</source>
        <translation>Schnitthöhe</translation>
    </message>
    <message>
        <source>Whatever is higher than this in the world is neither drawn nor snapped to.</source>
        <translation>Was in der Welt höher liegt, wird nicht gezeichnet, und nichts rastet daran ein.</translation>
    </message>
    <message>
        <source>The picture, drawn centred on the node.</source>
        <translation>Das Bild, zentriert auf dem Knoten gezeichnet.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Lower it to see a path better while you trace.</source>
        <translation>Verringern Sie sie, um beim Nachzeichnen den Pfad besser zu sehen.</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>Gleich verteilen</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>So belassen</translation>
    </message>
    <message>
        <source>By parameter, as Godot</source>
        <translation>Parameter (Godot)</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>None: keep rotation</source>
        <translation>Keine: Drehung bleibt</translation>
    </message>
    <message>
        <source>Y: turn only</source>
        <translation>Y: nur drehen</translation>
    </message>
    <message>
        <source>XY: turn and climb</source>
        <translation>XY: drehen und steigen</translation>
    </message>
    <message>
        <source>XYZ: level, then tilt</source>
        <translation>XYZ: waagerecht + Neigung</translation>
    </message>
    <message>
        <source>Oriented: can loop</source>
        <translation>Orientiert: mit Looping</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>Pro Frame</translation>
    </message>
    <message>
        <source>Each physics step</source>
        <translation>Pro Physikschritt</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>Verbindet den letzten Punkt mit dem ersten.</translation>
    </message>
    <message>
        <source>A Catmull-Rom curve through the waypoints, instead of straight lines.</source>
        <translation>Eine Catmull-Rom-Kurve durch die Wegpunkte statt gerader Linien.</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Eingraben</translation>
    </message>
    <message>
        <source>Cuts the river&apos;s bed into the terrain. The heightmap file is not changed.</source>
        <translation>Gräbt das Flussbett ins Gelände. Die Datei der Höhenkarte bleibt unverändert.</translation>
    </message>
    <message>
        <source>Bank width</source>
        <translation>Uferbreite</translation>
    </message>
    <message>
        <source>How far the carved banks take to meet the terrain.</source>
        <translation>Die Strecke, über die gegrabene Ufer ins Gelände übergehen.</translation>
    </message>
    <message>
        <source>Height above</source>
        <translation>Höhe über Boden</translation>
    </message>
    <message>
        <source>How far above the ground snapping and fitting put points.</source>
        <translation>Wie hoch über dem Boden Punkte beim Einrasten und Anpassen liegen.</translation>
    </message>
    <message>
        <source>Up vectors</source>
        <translation>Oben-Vektoren</translation>
    </message>
    <message>
        <source>Carries &quot;up&quot; along the curve without flipping, which Oriented followers need to ride through loops.</source>
        <translation>Führt „oben“ ohne Umklappen an der Kurve entlang. Orientierte Folger brauchen das für Loopings.</translation>
    </message>
    <message>
        <source>Tilt blending</source>
        <translation>Neigungsverlauf</translation>
    </message>
    <message>
        <source>How tilt changes between points. Smooth goes by distance, and rolls without a jerk at each point.</source>
        <translation>Wie sich die Neigung zwischen Punkten ändert. „Glatt“ richtet sich nach der Distanz und rollt ohne Ruck an den Punkten.</translation>
    </message>
    <message>
        <source>Seam twist</source>
        <translation>Nahtverdrehung</translation>
    </message>
    <message>
        <source>What happens to the twist that is left where a closed curve meets itself.</source>
        <translation>Was mit der Verdrehung geschieht, die an der Naht einer geschlossenen Kurve übrig bleibt.</translation>
    </message>
    <message>
        <source>Bake interval</source>
        <translation>Backintervall</translation>
    </message>
    <message>
        <source>The greatest distance between baked samples.</source>
        <translation>Der größte Abstand zwischen gebackenen Samples.</translation>
    </message>
    <message>
        <source>The colour that the path is drawn in.</source>
        <translation>Die Farbe, in der der Pfad gezeichnet wird.</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>Above 0, the path is a visible rope or rail this wide.</source>
        <translation>Über 0 ist der Pfad ein sichtbares Seil oder eine Schiene dieser Breite.</translation>
    </message>
    <message>
        <source>Min turn radius</source>
        <translation>Min. Kurvenradius</translation>
    </message>
    <message>
        <source>A tighter bend is listed as an error. 0 is not checked.</source>
        <translation>Eine engere Kurve gilt als Fehler. Bei 0 wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Max slope</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>A steeper part is listed as an error. 0 is not checked.</source>
        <translation>Ein steilerer Abschnitt gilt als Fehler. Bei 0 wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Min clearance</source>
        <translation>Mindestabstand</translation>
    </message>
    <message>
        <source>Coming nearer than this to the ground or a wall is listed as an error. 0 is not checked.</source>
        <translation>Ein kleinerer Abstand zum Boden oder zu einer Wand gilt als Fehler. Bei 0 wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The distance along the path at which it starts.</source>
        <translation>Die Distanz entlang des Pfads, bei der er startet.</translation>
    </message>
    <message>
        <source>Progress ratio</source>
        <translation>Rel. Fortschritt</translation>
    </message>
    <message>
        <source>The progress as a part of the length: 0 is the start and 1 the end.</source>
        <translation>Der Fortschritt als Anteil der Länge: 0 ist der Anfang, 1 das Ende.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it moves along the path. Negative runs backwards.</source>
        <translation>Wie schnell er sich auf dem Pfad bewegt. Negative Werte laufen rückwärts.</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Whether it stops, starts again or turns back.</source>
        <translation>Ob er anhält, neu beginnt oder umkehrt.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>How quickly it can gain speed. Above 0, it starts from rest; 0 is unlimited.</source>
        <translation>Wie stark er beschleunigen kann. Über 0 startet er aus dem Stand; 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>How quickly it can lose speed. 0 is unlimited.</source>
        <translation>Wie stark er bremsen kann. 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Cornering</source>
        <translation>Kurvenlimit</translation>
    </message>
    <message>
        <source>The sideways acceleration that it slows for bends to stay within. 0 is unlimited.</source>
        <translation>Die höchste Querbeschleunigung; um sie einzuhalten, bremst er vor Kurven. 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Above 0, its speeds are scaled so that one trip takes this long.</source>
        <translation>Über 0 wird das Tempo so skaliert, dass eine Fahrt so lange dauert.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How it turns with the path. XY and XYZ stay level; Oriented follows the path&apos;s up vectors.</source>
        <translation>Wie er sich mit dem Pfad dreht. XY und XYZ bleiben waagerecht; „Orientiert“ folgt den Oben-Vektoren des Pfads.</translation>
    </message>
    <message>
        <source>Use tilt</source>
        <translation>Neigung nutzen</translation>
    </message>
    <message>
        <source>Banks by the tilt of the path&apos;s points.</source>
        <translation>Legt sich gemäß der Neigung der Pfadpunkte schräg.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>A node to face, instead of facing along the path.</source>
        <translation>Ein Knoten, auf den er blickt, statt den Pfad entlang.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Vorausblick</translation>
    </message>
    <message>
        <source>Faces the place this much further along the path, which steadies a camera. 0 faces along the tangent.</source>
        <translation>Blickt auf die Stelle, die so weit voraus auf dem Pfad liegt; das beruhigt eine Kamera. Bei 0 folgt der Blick der Tangente.</translation>
    </message>
    <message>
        <source>Rotates</source>
        <translation>Dreht mit</translation>
    </message>
    <message>
        <source>Turns its X axis along the path.</source>
        <translation>Richtet seine X-Achse am Pfad aus.</translation>
    </message>
    <message>
        <source>Side offset</source>
        <translation>Seitenversatz</translation>
    </message>
    <message>
        <source>Moves it to the right of the direction of travel.</source>
        <translation>Versetzt ihn in Fahrtrichtung nach rechts.</translation>
    </message>
    <message>
        <source>H offset</source>
        <translation>H-Versatz</translation>
    </message>
    <message>
        <source>Moves it along its own X axis.</source>
        <translation>Versetzt ihn entlang seiner eigenen X-Achse.</translation>
    </message>
    <message>
        <source>V offset</source>
        <translation>V-Versatz</translation>
    </message>
    <message>
        <source>Moves it along its own Y axis.</source>
        <translation>Versetzt ihn entlang seiner eigenen Y-Achse.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Follows the curve between baked samples, instead of straight lines.</source>
        <translation>Folgt zwischen gebackenen Samples der Kurve statt geraden Linien.</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Rückt vor</translation>
    </message>
    <message>
        <source>Whether it moves with each drawn frame or in the fixed step.</source>
        <translation>Ob er sich mit jedem gezeichneten Frame oder im festen Schritt bewegt.</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektivisch</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Terrarium</source>
        <translation>Terrarium</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>Camber, Godot</source>
        <translation>Camber, Godot</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>X spiegeln</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>Z spiegeln</translation>
    </message>
    <message>
        <source>Swap X and Z</source>
        <translation>X und Z tauschen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Swap, half turn</source>
        <translation>Tauschen, drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>As in game</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Eingeblendet</translation>
    </message>
    <message>
        <source>Whether the game shows it and its children.</source>
        <translation>Ob das Spiel den Knoten und seine Unterknoten zeigt.</translation>
    </message>
    <message>
        <source>In editor</source>
        <translation>Im Editor</translation>
    </message>
    <message>
        <source>What the editor hides is not drawn or snapped to. This never changes the game.</source>
        <translation>Was der Editor ausblendet, wird nicht gezeichnet, und nichts rastet daran ein. Das Spiel ändert sich dadurch nie.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>An orthogonal camera shows things the same size however far away they are.</source>
        <translation>Eine orthogonale Kamera zeigt Dinge in jeder Entfernung gleich groß.</translation>
    </message>
    <message>
        <source>The length from the bottom of the picture to the top.</source>
        <translation>Die Länge vom unteren bis zum oberen Bildrand.</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Bytereihenfolge</translation>
    </message>
    <message>
        <source>Of a RAW file. Some programs call little-endian Windows, and big-endian Mac.</source>
        <translation>Bei einer RAW-Datei. Manche Programme nennen Little-Endian Windows und Big-Endian Mac.</translation>
    </message>
    <message>
        <source>Terrain-RGB and Terrarium pack metres into a picture&apos;s three colours.</source>
        <translation>Terrain-RGB und Terrarium packen Meter in die drei Farben eines Bildes.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Choose Unity for a heightmap from Unity, so that paths exported for it lie on the same hills.</source>
        <translation>Wählen Sie Unity für eine Höhenkarte aus Unity, damit dafür exportierte Pfade auf denselben Hügeln liegen.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Flips or turns the heightmap, as seen from above.</source>
        <translation>Spiegelt oder dreht die Höhenkarte, von oben gesehen.</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertiert</translation>
    </message>
    <message>
        <source>For a heightmap whose largest sample is the lowest.</source>
        <translation>Für eine Höhenkarte, deren größtes Sample am tiefsten liegt.</translation>
    </message>
    <message>
        <source>No overshoot</source>
        <translation>Kein Überschwingen</translation>
    </message>
    <message>
        <source>Allows for uneven spacing, so that the curve never doubles back (centripetal Catmull-Rom).</source>
        <translation>Berücksichtigt ungleiche Abstände, sodass die Kurve nie zurückläuft (zentripetaler Catmull-Rom-Spline).</translation>
    </message>
    <message>
        <source>A Godot level, or a model: glTF, GLB, OBJ or FBX.</source>
        <translation>Ein Godot-Level oder ein Modell: glTF, GLB, OBJ oder FBX.</translation>
    </message>
    <message>
        <source>A Godot, Tiled or LDtk level.</source>
        <translation>Ein Godot-, Tiled- oder LDtk-Level.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>The level&apos;s node or layer that it shows. Empty is all of it.</source>
        <translation>Der Knoten oder die Ebene des Levels, die dargestellt wird. Leer steht für das ganze Level.</translation>
    </message>
    <message>
        <source>Dimmed</source>
        <translation>Abgedunkelt</translation>
    </message>
    <message>
        <source>Darkens it and what is below it, so that paths stand out.</source>
        <translation>Dunkelt dies und alles darunter ab, damit Pfade hervortreten.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Makes a wall of each of its tiles and sprites, for a layer with no collision shapes.</source>
        <translation>Macht jede Kachel und jedes Sprite zur Wand, für eine Ebene ohne Kollisionsformen.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>It walks up onto anything no higher than this.</source>
        <translation>Die Figur steigt auf alles, was nicht höher ist.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>Above 0, the path runs straight between the centres of cells this large, as in LDtk.</source>
        <translation>Über 0 verläuft der Pfad gerade zwischen den Mitten so großer Zellen, wie in LDtk.</translation>
    </message>
    <message>
        <source>Tiled ID</source>
        <translation>Tiled-ID</translation>
    </message>
    <message>
        <source>The ID that an export to Tiled gives its object. 0 takes a free one.</source>
        <translation>Die ID, die sein Objekt beim Export nach Tiled erhält. 0 wählt eine freie.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>How far along the path it starts.</source>
        <translation>Wie weit entlang des Pfads es beginnt.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>How far along the path it ends. 0 is the path&apos;s end.</source>
        <translation>Wie weit entlang des Pfads es endet. 0 ist das Ende des Pfads.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Which side of the path the offset goes to.</source>
        <translation>Zu welcher Seite des Pfads der Versatz geht.</translation>
    </message>
    <message>
        <source>How far beside the path it is.</source>
        <translation>Wie weit neben dem Pfad es liegt.</translation>
    </message>
    <message>
        <source>From edge</source>
        <translation>Ab Rand</translation>
    </message>
    <message>
        <source>Measures the side offset from the edge that the points&apos; widths give.</source>
        <translation>Misst den Seitenversatz ab dem Rand, den die Breiten der Punkte ergeben.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>How far above the path it is.</source>
        <translation>Wie weit über dem Pfad es liegt.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Banked</source>
        <translation>Geneigt</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Auf dem Boden</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>Entlang des Pfads</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>One in turn</source>
        <translation>Eines reihum</translation>
    </message>
    <message>
        <source>One at random</source>
        <translation>Eines zufällig</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Which of its children each copy has.</source>
        <translation>Welche ihrer Kinder jede Kopie hat.</translation>
    </message>
    <message>
        <source>Vary place</source>
        <translation>Ort variieren</translation>
    </message>
    <message>
        <source>How far a copy may stray from its place.</source>
        <translation>Wie weit eine Kopie von ihrem Platz abweichen darf.</translation>
    </message>
    <message>
        <source>Vary turn</source>
        <translation>Drehung variieren</translation>
    </message>
    <message>
        <source>How far a copy may be turned, either way.</source>
        <translation>Wie weit eine Kopie in jede Richtung gedreht sein darf.</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>Größe variieren</translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be: 0.2 is a fifth.</source>
        <translation>Wie viel größer oder kleiner eine Kopie sein darf: 0,2 ist ein Fünftel.</translation>
    </message>
    <message>
        <source>Each number gives different variations.</source>
        <translation>Jede Zahl ergibt andere Variationen.</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Freihalten</translation>
    </message>
    <message>
        <source>Leaves out copies that are nearer than this to a sweep or a river. Fill always keeps off them.</source>
        <translation>Lässt Kopien aus, die einem Sweep oder Fluss näher sind. Füllen meidet diese immer.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Span stretches each copy from one place to the next, and Bend also curves it. Fill scatters copies inside a closed path. Pillars reach down to the ground.</source>
        <translation>Spannen dehnt jede Kopie von einem Platz zum nächsten, Biegen krümmt sie zusätzlich. Füllen verstreut Kopien in einem geschlossenen Pfad. Pfeiler reichen bis zum Boden.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The distance between copies, which is evened out to fit. For Fill it is the least.</source>
        <translation>Der Abstand zwischen Kopien, passend ausgeglichen. Beim Füllen ist er der Mindestabstand.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many copies each side has. 0 goes by the spacing.</source>
        <translation>Wie viele Kopien jede Seite hat. Bei 0 gilt der Abstand.</translation>
    </message>
    <message>
        <source>At points</source>
        <translation>An Punkten</translation>
    </message>
    <message>
        <source>Puts one at each of the path&apos;s points.</source>
        <translation>Setzt eine an jeden Punkt des Pfads.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Makes the first child a post, which stands at each end of a span.</source>
        <translation>Macht das erste Kind zu einem Pfosten, der an jedem Ende eines Felds steht.</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>How each copy is set down.</source>
        <translation>Wie jede Kopie aufgestellt wird.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Röhre</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Schienen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>As the profile</source>
        <translation>Wie das Profil</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Two lanes</source>
        <translation>Zwei Spuren</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>Randlinien</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Its colour, which also tints a pattern or a texture.</source>
        <translation>Seine Farbe, die auch ein Muster oder eine Textur tönt.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>A picture that repeats along it.</source>
        <translation>Ein Bild, das sich entlang wiederholt.</translation>
    </message>
    <message>
        <source>A wall&apos;s height, a road&apos;s thickness or a rail&apos;s diameter. 0 is the profile&apos;s usual one.</source>
        <translation>Die Höhe einer Mauer, die Dicke einer Straße oder der Durchmesser einer Schiene. 0 ist der übliche Wert des Profils.</translation>
    </message>
    <message>
        <source>Point widths</source>
        <translation>Punktbreiten</translation>
    </message>
    <message>
        <source>Takes its width from the path&apos;s points, which then have knobs for it.</source>
        <translation>Nimmt die Breite von den Punkten des Pfads, die dann Griffe dafür haben.</translation>
    </message>
    <message>
        <source>Leans with the path&apos;s tilt. Otherwise it stays upright.</source>
        <translation>Neigt sich mit dem Pfad. Sonst bleibt es aufrecht.</translation>
    </message>
    <message>
        <source>Grade terrain</source>
        <translation>Gelände planieren</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain to meet its edges. The heightmap file is not changed.</source>
        <translation>Trägt das Gelände ab und schüttet es auf, bis es die Ränder trifft. Die Höhenkartendatei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Bankett</translation>
    </message>
    <message>
        <source>The width of the level ground beside each edge.</source>
        <translation>Die Breite des ebenen Bodens neben jedem Rand.</translation>
    </message>
    <message>
        <source>Earth slope</source>
        <translation>Böschung</translation>
    </message>
    <message>
        <source>How steep its cuttings and embankments are.</source>
        <translation>Wie steil seine Einschnitte und Dämme sind.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Its cross-section. A custom one is drawn as 2D paths below it.</source>
        <translation>Sein Querschnitt. Ein eigener wird als untergeordnete 2D-Pfade gezeichnet.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>From side to side: a tube&apos;s diameter, or the gauge of rails. 0 is the profile&apos;s usual one.</source>
        <translation>Von Seite zu Seite: der Durchmesser einer Röhre oder die Spurweite. 0 ist der übliche Wert des Profils.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Markings that need no texture file.</source>
        <translation>Markierungen, die keine Texturdatei brauchen.</translation>
    </message>
    <message>
        <source>Repeat length</source>
        <translation>Wiederhollänge</translation>
    </message>
    <message>
        <source>The distance after which the pattern or texture repeats. 0 chooses one that suits it.</source>
        <translation>Die Strecke, nach der sich Muster oder Textur wiederholen. 0 wählt eine passende.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far the mesh may be from the true surface. More gives fewer triangles.</source>
        <translation>Wie weit das Mesh von der wahren Fläche abweichen darf. Mehr ergibt weniger Dreiecke.</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Broadleaf</source>
        <translation>Laubbaum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The shape of its crown.</source>
        <translation>Die Form seiner Krone.</translation>
    </message>
    <message>
        <source>From its foot to its top.</source>
        <translation>Vom Fuß bis zur Spitze.</translation>
    </message>
    <message>
        <source>The colour of its leaves.</source>
        <translation>Die Farbe seiner Blätter.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Another camera, whose place and lens it takes. Keys on this cut or blend between cameras.</source>
        <translation>Eine andere Kamera, deren Ort und Objektiv sie übernimmt. Keyframes hierauf schneiden oder überblenden zwischen Kameras.</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Sanft beginnen</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Sanft enden</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>Sanft beginnen und enden</translation>
    </message>
    <message>
        <source>Face travel</source>
        <translation>In Fahrtrichtung</translation>
    </message>
    <message>
        <source>Faces the way that it is going, so that it turns round to go back.</source>
        <translation>Blickt dorthin, wohin er sich bewegt, und wendet daher für den Rückweg.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>The fastest that it can turn. 0 is unlimited.</source>
        <translation>Wie schnell er sich höchstens dreht. 0 ist unbegrenzt.</translation>
    </message>
    <message>
        <source>Blend time</source>
        <translation>Überblendzeit</translation>
    </message>
    <message>
        <source>How long it takes to turn when a marker or a key gives it another node to look at.</source>
        <translation>Wie lange die Drehung dauert, wenn ein Marker oder ein Keyframe ihm ein anderes Blickziel gibt.</translation>
    </message>
    <message>
        <source>Blend easing</source>
        <translation>Überblendkurve</translation>
    </message>
    <message>
        <source>How that turn starts and ends.</source>
        <translation>Wie diese Drehung beginnt und endet.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Its aim trails behind by about this long, which smooths it.</source>
        <translation>Seine Blickrichtung läuft etwa so lange nach, was sie glättet.</translation>
    </message>
    <message>
        <source>Aim offset</source>
        <translation>Zielversatz</translation>
    </message>
    <message>
        <source>Where its camera shows the target: right and up from the middle. 1 is the edge, and 0.33 is on a third.</source>
        <translation>Wo seine Kamera das Ziel zeigt: von der Mitte nach rechts und oben. 1 ist der Rand, 0,33 liegt auf einem Drittel.</translation>
    </message>
    <message>
        <source>How many of it set off, one after another, each with all that it carries.</source>
        <translation>Wie viele davon nacheinander starten, jeder mit allem, was er trägt.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The time from one setting off to the next.</source>
        <translation>Die Zeit von einem Start zum nächsten.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>When the first sets off. Each is hidden until it does.</source>
        <translation>Wann der erste startet. Jeder ist bis zu seinem Start ausgeblendet.</translation>
    </message>
    <message>
        <source>Hide at end</source>
        <translation>Am Ende ausblenden</translation>
    </message>
    <message>
        <source>Hides each once it has stopped at the end of the path.</source>
        <translation>Blendet jeden aus, sobald er am Ende des Pfads angehalten hat.</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>Tempo streuen</translation>
    </message>
    <message>
        <source>Each after the first goes up to this part faster or slower: 0.1 is a tenth.</source>
        <translation>Jeder nach dem ersten ist bis zu diesem Anteil schneller oder langsamer: 0,1 ist ein Zehntel.</translation>
    </message>
    <message>
        <source>Vary offset</source>
        <translation>Versatz streuen</translation>
    </message>
    <message>
        <source>Each after the first keeps up to this far to one side.</source>
        <translation>Jeder nach dem ersten hält sich bis zu so weit seitlich.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Linked copy of</source>
        <translation>Verknüpfte Kopie von</translation>
    </message>
    <message>
        <source>Another path that it shares its points and markers with. An edit of either changes both.</source>
        <translation>Ein anderer Pfad, mit dem er Punkte und Marker teilt. Eine Änderung an einem ändert beide.</translation>
    </message>
    <message>
        <source>Stay on this path</source>
        <translation>Auf diesem Pfad bleiben</translation>
    </message>
    <message>
        <source>Choose by weight</source>
        <translation>Nach Gewicht wählen</translation>
    </message>
    <message>
        <source>Take each in turn</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Go by switches</source>
        <translation>Nach Weichen fahren</translation>
    </message>
    <message>
        <source>Each number gives different variations, and different choices at junctions.</source>
        <translation>Jede Zahl ergibt andere Abweichungen und andere Entscheidungen an Kreuzungen.</translation>
    </message>
    <message>
        <source>At junctions</source>
        <translation>An Kreuzungen</translation>
    </message>
    <message>
        <source>Whether it turns onto the paths that are linked to its own, and how it chooses one.</source>
        <translation>Ob er auf Pfade abbiegt, die mit seinem verbunden sind, und wie er einen wählt.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>It takes the shortest way along other paths, through the empty groups below it. Turn this off to edit its points.</source>
        <translation>Er nimmt den kürzesten Weg über andere Pfade, durch die leeren Gruppen unter ihm. Schalten Sie dies aus, um seine Punkte zu bearbeiten.</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>Routes, and followers that choose, take it only from its start towards its end.</source>
        <translation>Routen und wählende Folger nehmen ihn nur vom Anfang zum Ende.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How likely followers that choose by weight are to take it. With 0, no follower turns onto it.</source>
        <translation>Wie wahrscheinlich ihn Folger nehmen, die nach Gewicht wählen. Bei 0 biegt keiner auf ihn ab.</translation>
    </message>
    <message>
        <source>Switched to</source>
        <translation>Weiche gestellt</translation>
    </message>
    <message>
        <source>Followers that go by switches turn onto it where they meet it. Keys, scripts and the game can set this.</source>
        <translation>Folger, die nach Weichen fahren, biegen auf ihn ab, wo sie ihn treffen. Keyframes, Skripte und das Spiel können dies setzen.</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>Abbiegeradius</translation>
    </message>
    <message>
        <source>Where its followers turn from one path to another at an angle, they round the corner by this much.</source>
        <translation>Wo seine Folger im Winkel auf einen anderen Pfad abbiegen, runden sie die Ecke um so viel ab.</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>Randsteinradius</translation>
    </message>
    <message>
        <source>How round the corners are where it meets other roads. 0 suits its width.</source>
        <translation>Wie rund die Ecken sind, wo sie auf andere Straßen trifft. 0 richtet sich nach der Breite.</translation>
    </message>
    <message>
        <source>Each custom property needs a name of its own.</source>
        <translation>Jede eigene Eigenschaft braucht einen eindeutigen Namen.</translation>
    </message>
</context>
<context>
    <name>Qa</name>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A QA script starts with the line &quot;camber-qa 1&quot;.</source>
        <translation>Ein QA-Skript beginnt mit der Zeile „camber-qa 1“.</translation>
    </message>
    <message>
        <source>This script has version %1, and this Camber runs version 1.</source>
        <translation>Dieses Skript hat Version %1; dieses Camber führt Version 1 aus.</translation>
    </message>
    <message>
        <source>A QA script holds at most %1 words.</source>
        <translation>Ein QA-Skript enthält höchstens %1 Wörter.</translation>
    </message>
    <message>
        <source>A checkpoint needs the editor&apos;s own view of a scene.</source>
        <translation>Ein Prüfpunkt braucht die Editoransicht einer Szene.</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>The graphics driver rejected the shader &quot;%1&quot;: %2</source>
        <translation>Der Grafiktreiber hat den Shader „%1“ abgelehnt: %2</translation>
    </message>
    <message>
        <source>Camber needs OpenGL 3.3, and could not start OpenGL.</source>
        <translation>Camber braucht OpenGL 3.3 und konnte OpenGL nicht starten.</translation>
    </message>
    <message>
        <source>Camber needs OpenGL 3.3, but the graphics driver offers %1 %2.%3. Updating the driver may help.</source>
        <translation>Camber braucht OpenGL 3.3, der Grafiktreiber bietet aber %1 %2.%3. Ein Treiber-Update kann helfen.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>Koordinaten müssen innerhalb von ±%1 liegen.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 nodes and %2 points.</source>
        <translation>Eine Szene fasst höchstens %1 Knoten und %2 Punkte.</translation>
    </message>
    <message>
        <source>Nodes nest at most %1 deep.</source>
        <translation>Knoten dürfen höchstens %1 Stufen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>Each of the &quot;%1&quot; needs a &quot;%2&quot;.</source>
        <translation>Jeder Eintrag in „%1“ braucht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>„%1“ darf nicht %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3, not %4.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2.</source>
        <translation>„%1“ muss eine ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour such as &quot;#61a6fa&quot;, not %2.</source>
        <translation>„%1“ muss eine Farbe wie &quot;#61a6fa&quot; sein, nicht %2.</translation>
    </message>
    <message>
        <source>A track is for the node &quot;%1&quot;, which is not there.</source>
        <translation>Eine Spur gilt dem Knoten „%1“, der nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>A track is for &quot;%1&quot;, but &quot;%2&quot; has no such property to animate.</source>
        <translation>Eine Spur gilt „%1“, aber „%2“ hat keine solche animierbare Eigenschaft.</translation>
    </message>
    <message>
        <source>With the copies of its waves, the scene would have more than the limit of %1 nodes.</source>
        <translation>Mit den Kopien ihrer Wellen hätte die Szene mehr als die erlaubten %1 Knoten.</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>There is no easing &quot;%1&quot;. There are &quot;linear&quot;, &quot;in_quad&quot;, &quot;in_out_sine&quot; and their like.</source>
        <translation>Es gibt keinen Übergang „%1“. Es gibt &quot;linear&quot;, &quot;in_quad&quot;, &quot;in_out_sine&quot; und ähnliche.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. There are the letters, the digits, and %2.</source>
        <translation>Es gibt keine Taste „%1“. Es gibt die Buchstaben, die Ziffern und %2.</translation>
    </message>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>Koordinaten müssen innerhalb von ±%1 liegen.</translation>
    </message>
    <message>
        <source>Addresses differ from run to run, so they cannot be formatted. Use tostring.</source>
        <translation>Adressen ändern sich von Lauf zu Lauf und lassen sich daher nicht formatieren. Verwenden Sie tostring.</translation>
    </message>
    <message>
        <source>Scripts cannot use __gc, which would run at no set time.</source>
        <translation>Skripte können __gc nicht verwenden, da es zu keinem festen Zeitpunkt liefe.</translation>
    </message>
    <message>
        <source>Scripts cannot make or load bytecode.</source>
        <translation>Skripte können Bytecode weder erzeugen noch laden.</translation>
    </message>
    <message>
        <source>Scripts cannot use &quot;%1&quot;: they have no access to files, modules, processes, the clock or the debugger.</source>
        <translation>Skripte können „%1“ nicht verwenden: Sie haben keinen Zugriff auf Dateien, Module, Prozesse, die Uhr oder den Debugger.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no events. Followers, paths and areas do.</source>
        <translation>%1 „%2“ hat keine Ereignisse. Die gibt es bei Folgern, Pfaden und Bereichen.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no event &quot;%3&quot;. It has: %4.</source>
        <translation>%1 „%2“ hat kein Ereignis „%3“. Vorhanden sind: %4.</translation>
    </message>
    <message>
        <source>Expected a node, but got %1.</source>
        <translation>Knoten erwartet, aber %1 erhalten.</translation>
    </message>
    <message>
        <source>That node has been removed from the scene.</source>
        <translation>Dieser Knoten wurde aus der Szene entfernt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the %2 &quot;%3&quot; can be read but not set.</source>
        <translation>„%1“ von %2 „%3“ lässt sich lesen, aber nicht setzen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no point %2. Points count from 1, and it has %3 now.</source>
        <translation>„%1“ hat keinen Punkt %2. Punkte zählen ab 1, und derzeit sind es %3.</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; are its children. A script can move them, but not add or remove any.</source>
        <translation>Die Punkte von „%1“ sind seine Unterknoten. Ein Skript kann sie bewegen, aber keine hinzufügen oder entfernen.</translation>
    </message>
    <message>
        <source>A script can make a path of up to %1 points.</source>
        <translation>Ein Skript kann einen Pfad mit bis zu %1 Punkten erstellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of %2, not %3.</source>
        <translation>„%1“ muss einer der Werte %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no &quot;%3&quot;. Did you mean &quot;%4&quot;?</source>
        <translation>%1 „%2“ hat kein „%3“. Meinten Sie „%4“?</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no &quot;%3&quot;. Its properties are: %4.</source>
        <translation>%1 „%2“ hat kein „%3“. Die Eigenschaften sind: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>„%1“ muss true oder false sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>„%1“ muss eine Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name, not %2.</source>
        <translation>„%1“ muss ein Name sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a Vec2, not %2.</source>
        <translation>„%1“ muss ein Vec2 sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a Vec3, not %2.</source>
        <translation>„%1“ muss ein Vec3 sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour such as &quot;#61a6fa&quot;, not %2.</source>
        <translation>„%1“ muss eine Farbe wie &quot;#61a6fa&quot; sein, nicht %2.</translation>
    </message>
    <message>
        <source>Scripts do so much work in each step that the simulation runs slowly. This one does the most.</source>
        <translation>Skripte rechnen in jedem Schritt so viel, dass die Simulation langsam läuft. Dieses rechnet am meisten.</translation>
    </message>
    <message>
        <source>A script can be up to %1 MiB.</source>
        <translation>Ein Skript darf bis zu %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a function, not %2.</source>
        <translation>„%1“ muss eine Funktion sein, nicht %2.</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; uses too much memory. A script may hold %2 MiB, and a string %3 MiB.</source>
        <translation>Das Skript von „%1“ braucht zu viel Speicher. Ein Skript darf %2 MiB belegen, ein String %3 MiB.</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; has too many calls inside each other. Is there an endless recursion?</source>
        <translation>Das Skript von „%1“ hat zu viele verschachtelte Aufrufe. Gibt es eine endlose Rekursion?</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; ran too long, together with the other nodes that have this script.</source>
        <translation>Das Skript von „%1“ lief zu lange, zusammen mit den anderen Knoten, die dieses Skript haben.</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; does too much work in every step for the simulation to keep up.</source>
        <translation>Das Skript von „%1“ rechnet in jedem Schritt so viel, dass die Simulation nicht nachkommt.</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; ran too long. Is there an endless loop?</source>
        <translation>Das Skript von „%1“ lief zu lange. Gibt es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>%1 (in the script of &quot;%2&quot;)</source>
        <translation>%1 (im Skript von „%2“)</translation>
    </message>
    <message>
        <source>A %1 has no &quot;%2&quot; to set.</source>
        <translation>%1 hat kein „%2“, das sich setzen ließe.</translation>
    </message>
    <message>
        <source>Expected a number, but got %1.</source>
        <translation>Zahl erwartet, aber %1 erhalten.</translation>
    </message>
    <message>
        <source>Expected a %1, but got %2.</source>
        <translation>%1 erwartet, aber %2 erhalten.</translation>
    </message>
    <message>
        <source>Expected finite numbers, but got %1.</source>
        <translation>Endliche Zahlen erwartet, aber %1 erhalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be too long for its bake interval. A script can make a path of up to %2 samples.</source>
        <translation>„%1“ wäre zu lang für sein Backintervall. Ein Skript kann einen Pfad mit bis zu %2 Samples erstellen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>&quot;%1&quot; cannot change while the scene is running.</source>
        <translation>„%1“ lässt sich nicht ändern, während die Szene läuft.</translation>
    </message>
    <message>
        <source>A tween cannot take %1 seconds.</source>
        <translation>Ein Tween kann nicht %1 Sekunden dauern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be tweened. Vectors, colours and numbers with fractions can.</source>
        <translation>„%1“ lässt sich nicht mit einem Tween animieren. Das geht mit Vektoren, Farben und Kommazahlen.</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Its name must end in .mp4, .webm, .gif or .png.</source>
        <translation>Der Name muss auf .mp4, .webm, .gif oder .png enden.</translation>
    </message>
    <message>
        <source>Videos need ffmpeg, which is not installed. For numbered pictures, end the name in .png.</source>
        <translation>Videos brauchen ffmpeg, das nicht installiert ist. Für nummerierte Bilder lassen Sie den Namen auf .png enden.</translation>
    </message>
    <message>
        <source>Its folder cannot be written to.</source>
        <translation>In den Ordner kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Camber needs OpenGL 3.3 to draw, and this machine does not offer it. Update the graphics driver, or install a software renderer such as Mesa&apos;s.</source>
        <translation>Camber braucht zum Zeichnen OpenGL 3.3, das dieser Rechner nicht bietet. Aktualisieren Sie den Grafiktreiber oder installieren Sie einen Software-Renderer wie den von Mesa.</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a picture of %1 × %2.</source>
        <translation>Der Grafiktreiber kann kein Bild mit %1 × %2 erzeugen.</translation>
    </message>
</context>
<context>
    <name>camber::ActionList</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Suchbegriff eingeben</translation>
    </message>
</context>
<context>
    <name>camber::ActionPalette</name>
    <message>
        <source>Find Action</source>
        <translation>Aktion suchen</translation>
    </message>
    <message>
        <source>No action matches.</source>
        <translation>Keine passende Aktion.</translation>
    </message>
</context>
<context>
    <name>camber::App</name>
    <message>
        <source>Auto-bank</source>
        <translation>Auto-Schräglage</translation>
    </message>
    <message>
        <source>Use the planned speed of &quot;%1&quot;</source>
        <translation>Geplantes Tempo von „%1“ verwenden</translation>
    </message>
    <message>
        <source>%1 was dropped, because the path was edited meanwhile.</source>
        <translation>%1 wurde verworfen, weil der Pfad inzwischen bearbeitet wurde.</translation>
    </message>
    <message>
        <source>Tilts the path so that riders are pressed into their seats, and not sideways.</source>
        <translation>Neigt den Pfad so, dass Mitfahrer in den Sitz gedrückt werden und nicht zur Seite.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The speed to bank for, in the world.</source>
        <translation>Das Tempo in der Welt, für das die Schräglage gilt.</translation>
    </message>
    <message>
        <source>Banks each place for the speed that the follower has there.</source>
        <translation>Passt die Schräglage überall an das dortige Tempo des Folgers an.</translation>
    </message>
    <message>
        <source>Largest angle</source>
        <translation>Größter Winkel</translation>
    </message>
    <message>
        <source>The path leans no further than this from level.</source>
        <translation>Weiter neigt sich der Pfad nicht aus der Waagerechten.</translation>
    </message>
    <message>
        <source>Only points have tilts. More of them follow the bends better, and the shape stays.</source>
        <translation>Nur Punkte haben eine Neigung. Mehr Punkte folgen den Kurven besser, und die Form bleibt.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Add points where needed</source>
        <translation>Bei Bedarf Punkte hinzufügen</translation>
    </message>
    <message>
        <source>At %1 (%2): %3</source>
        <translation>Bei %1 (%2): %3</translation>
    </message>
    <message>
        <source>Files checked: %1. Errors: %2. Warnings: %3.</source>
        <translation>Geprüfte Dateien: %1. Fehler: %2. Warnungen: %3.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Also write a JUnit XML report.</source>
        <translation>Zusätzlich einen JUnit-XML-Bericht schreiben.</translation>
    </message>
    <message>
        <source>Fail on warnings as well as on errors.</source>
        <translation>Auch bei Warnungen fehlschlagen, nicht nur bei Fehlern.</translation>
    </message>
    <message>
        <source>--junit would overwrite &quot;%1&quot;. Give the report a name of its own.</source>
        <translation>--junit würde „%1“ überschreiben. Geben Sie dem Bericht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Select a path first.</source>
        <translation>Wählen Sie zuerst einen Pfad aus.</translation>
    </message>
    <message>
        <source>This is for 3D paths.</source>
        <translation>Nur für 3D-Pfade.</translation>
    </message>
    <message>
        <source>Waypoints have no tilt. Convert it to a path first.</source>
        <translation>Wegpunkte haben keine Neigung. Wandeln Sie sie zuerst in einen Pfad um.</translation>
    </message>
    <message>
        <source>Unlock the path first.</source>
        <translation>Entsperren Sie zuerst den Pfad.</translation>
    </message>
    <message>
        <source>The path has no length yet.</source>
        <translation>Der Pfad hat noch keine Länge.</translation>
    </message>
    <message>
        <source>Level, Adding Points gets closer.</source>
        <translation>„Nivellieren mit neuen Punkten“ ist genauer.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivellieren</translation>
    </message>
    <message>
        <source>Sets the tilts so that its follower does not lean.</source>
        <translation>Setzt die Neigungen so, dass der Folger keine Schräglage hat.</translation>
    </message>
    <message>
        <source>Level, Addin&amp;g Points</source>
        <translation>Nivellieren mit neuen Pun&amp;kten</translation>
    </message>
    <message>
        <source>Also inserts the points needed to stay level in between. The shape stays.</source>
        <translation>Fügt auch die Punkte ein, die nötig sind, um dazwischen waagerecht zu bleiben. Die Form bleibt.</translation>
    </message>
    <message>
        <source>A&amp;uto-bank…</source>
        <translation>A&amp;uto-Schräglage…</translation>
    </message>
    <message>
        <source>Sets the tilts so that at a speed the load points through the floor.</source>
        <translation>Setzt die Neigungen so, dass die Last bei einem Tempo senkrecht zum Boden wirkt.</translation>
    </message>
    <message>
        <source>&amp;Colour Path By</source>
        <translation>&amp;Pfad färben nach</translation>
    </message>
    <message>
        <source>Its Own Colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>Curvature Co&amp;mb</source>
        <translation>&amp;Krümmungskamm</translation>
    </message>
    <message>
        <source>Shows how tightly the selected path bends. A smooth outline is a smooth ride.</source>
        <translation>Zeigt, wie eng sich der ausgewählte Pfad krümmt. Ein glatter Umriss bedeutet eine ruhige Fahrt.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>camber: error: %1</source>
        <translation>camber: Fehler: %1</translation>
    </message>
    <message>
        <source>camber: warning: %1</source>
        <translation>camber: Warnung: %1</translation>
    </message>
    <message>
        <source>A list of points is an open path, even if it looks like a loop.</source>
        <translation>Eine Punktliste ist ein offener Pfad, auch wenn sie wie eine Schleife aussieht.</translation>
    </message>
    <message>
        <source>A list of points is a loop.</source>
        <translation>Eine Punktliste ist eine Schleife.</translation>
    </message>
    <message>
        <source>Where a list of pairs lies: xy, in 2D (the default), or xz, on the ground.</source>
        <translation>Wo eine Liste von Paaren liegt: xy, in 2D (Standard), oder xz, auf dem Boden.</translation>
    </message>
    <message>
        <source>%1: --open, --closed and --plane are for lists of points, and have no effect here.</source>
        <translation>%1: --open, --closed und --plane gelten für Punktlisten und sind hier wirkungslos.</translation>
    </message>
    <message>
        <source>Any files that Camber reads.</source>
        <translation>Beliebige Dateien, die Camber liest.</translation>
    </message>
    <message>
        <source>%1D path, %2, points %3, length %4, in the world %5</source>
        <translation>%1D-Pfad, %2, Punkte %3, Länge %4, in der Welt %5</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>terrain, %1 × %2 samples from %3 to %4</source>
        <translation>Gelände, %1 × %2 Samples von %3 bis %4</translation>
    </message>
    <message>
        <source>mesh, triangles %1</source>
        <translation>Mesh, Dreiecke %1</translation>
    </message>
    <message>
        <source>Any file that Camber reads.</source>
        <translation>Eine beliebige Datei, die Camber liest.</translation>
    </message>
    <message>
        <source>This command takes no file. It prints its result.</source>
        <translation>Dieser Befehl erwartet keine Datei. Er gibt sein Ergebnis aus.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Befehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See --help.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe --help.</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. The commands work without one: see --help.</source>
        <translation>Es gibt kein Display für den Editor. Die Befehle funktionieren auch ohne: siehe --help.</translation>
    </message>
    <message>
        <source>Give exactly one of --step, --at and --near.</source>
        <translation>Geben Sie genau eine der Optionen --step, --at und --near an.</translation>
    </message>
    <message>
        <source>Any file of paths that Camber reads.</source>
        <translation>Eine beliebige Datei mit Pfaden, die Camber liest.</translation>
    </message>
    <message>
        <source>The path, if the scene has several.</source>
        <translation>Der Pfad, falls die Szene mehrere hat.</translation>
    </message>
    <message>
        <source>Every D along it, in its own units, and its end.</source>
        <translation>Im Abstand D entlang des Pfads, in seinen Einheiten, und an seinem Ende.</translation>
    </message>
    <message>
        <source>At these distances along it.</source>
        <translation>Bei diesen Distanzen entlang des Pfads.</translation>
    </message>
    <message>
        <source>Closest to this world position. May repeat.</source>
        <translation>Am nächsten an dieser Weltposition. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Print JSON instead of CSV.</source>
        <translation>JSON statt CSV ausgeben.</translation>
    </message>
    <message>
        <source>Print a reference page of the node types instead.</source>
        <translation>Stattdessen eine Referenzseite der Knotentypen ausgeben.</translation>
    </message>
    <message>
        <source>Give --out, the name of a .png file to write.</source>
        <translation>Geben Sie mit --out den Namen der zu schreibenden .png-Datei an.</translation>
    </message>
    <message>
        <source>Give --out, a folder for the pictures.</source>
        <translation>Geben Sie mit --out einen Ordner für die Bilder an.</translation>
    </message>
    <message>
        <source>Give only one of --camera, --all-cameras and --ride.</source>
        <translation>Geben Sie nur eine der Optionen --camera, --all-cameras und --ride an.</translation>
    </message>
    <message>
        <source>--frames takes a whole number.</source>
        <translation>--frames erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The PNG file to write, or a folder for several.</source>
        <translation>Die zu schreibende PNG-Datei oder ein Ordner für mehrere.</translation>
    </message>
    <message>
        <source>Look through this camera, instead of at the whole scene.</source>
        <translation>Durch diese Kamera blicken statt auf die ganze Szene.</translation>
    </message>
    <message>
        <source>Look through each camera in turn.</source>
        <translation>Nacheinander durch jede Kamera blicken.</translation>
    </message>
    <message>
        <source>Look through the first camera on a follower.</source>
        <translation>Durch die erste Kamera auf einem Folger blicken.</translation>
    </message>
    <message>
        <source>Leave out the grid, marks and paths with no width.</source>
        <translation>Raster, Markierungen und Pfade ohne Breite weglassen.</translation>
    </message>
    <message>
        <source>Simulate this many seconds first.</source>
        <translation>Vorher so viele Sekunden simulieren.</translation>
    </message>
    <message>
        <source>Draw this many numbered frames, as the scene runs.</source>
        <translation>So viele nummerierte Frames zeichnen, während die Szene läuft.</translation>
    </message>
    <message>
        <source>Frames a second; 30 by default.</source>
        <translation>Frames pro Sekunde; Standard: 30.</translation>
    </message>
    <message>
        <source>In pixels; 1280x720 by default.</source>
        <translation>In Pixeln; Standard: 1280x720.</translation>
    </message>
    <message>
        <source>Give --seconds. With 0 the nodes are only placed.</source>
        <translation>Geben Sie --seconds an. Bei 0 werden die Knoten nur platziert.</translation>
    </message>
    <message>
        <source>A scene.</source>
        <translation>Eine Szene.</translation>
    </message>
    <message>
        <source>How long to run.</source>
        <translation>Die Laufzeit.</translation>
    </message>
    <message>
        <source>Fixed steps a second; 60 by default.</source>
        <translation>Feste Schritte pro Sekunde; Standard: 60.</translation>
    </message>
    <message>
        <source>Write every node at every step to a CSV file.</source>
        <translation>Jeden Knoten bei jedem Schritt in eine CSV-Datei schreiben.</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>Höhenkarten</translation>
    </message>
    <message>
        <source>Level geometry</source>
        <translation>Levelgeometrie</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>Camber scenes</source>
        <translation>Camber-Szenen</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation>px/s²</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Give one file to read and one to write. See --help.</source>
        <translation>Geben Sie eine Datei zum Lesen und eine zum Schreiben an. Siehe --help.</translation>
    </message>
    <message>
        <source>To write a scene to a file that you name, use: camber convert IN OUT</source>
        <translation>So schreiben Sie eine Szene in eine Datei Ihrer Wahl: camber convert IN OUT</translation>
    </message>
    <message>
        <source>%1: The scene has no export targets.</source>
        <translation>%1: Die Szene hat keine Exportziele.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The format of OUT, if its suffix does not say: %1.</source>
        <translation>Das Format von OUT, falls die Endung es nicht angibt: %1.</translation>
    </message>
    <message>
        <source>Only this node and what is below it.</source>
        <translation>Nur dieser Knoten und alles darunter.</translation>
    </message>
    <message>
        <source>The distance between baked samples. By default, the bake interval.</source>
        <translation>Der Abstand zwischen gebackenen Samples. Standard: das Backintervall.</translation>
    </message>
    <message>
        <source>How far a polyline may be from its curve.</source>
        <translation>Wie weit eine Polylinie von ihrer Kurve abweichen darf.</translation>
    </message>
    <message>
        <source>Only list the files that would be written.</source>
        <translation>Nur die Dateien auflisten, die geschrieben würden.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>Runs the scene under the editor&apos;s camera. Stopping puts everything back.</source>
        <translation>Führt die Szene mit der Editorkamera aus. Das Stoppen setzt alles zurück.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Ride</source>
        <translation>&amp;Fahren</translation>
    </message>
    <message>
        <source>Simulates, looking through a camera on a follower.</source>
        <translation>Simuliert mit Blick durch eine Kamera auf einem Folger.</translation>
    </message>
    <message>
        <source>Add a camera under a follower first.</source>
        <translation>Fügen Sie zuerst unter einem Folger eine Kamera hinzu.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Runs the scene as the game shows it, with the keys driving the player.</source>
        <translation>Führt die Szene so aus, wie das Spiel sie zeigt; die Tasten steuern den Spieler.</translation>
    </message>
    <message>
        <source>&amp;Next Camera</source>
        <translation>&amp;Nächste Kamera</translation>
    </message>
    <message>
        <source>Looks through the scene&apos;s next camera.</source>
        <translation>Blickt durch die nächste Kamera der Szene.</translation>
    </message>
    <message>
        <source>The scene has no camera.</source>
        <translation>Die Szene hat keine Kamera.</translation>
    </message>
    <message>
        <source>&amp;Debug Overlay</source>
        <translation>&amp;Debug-Overlay</translation>
    </message>
    <message>
        <source>Shows every path and collision shape while the scene runs.</source>
        <translation>Zeigt alle Pfade und Kollisionsformen, während die Szene läuft.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Pause or Resume</source>
        <translation>Pause oder weiter</translation>
    </message>
    <message>
        <source>Holds time still, or lets it run on from the Timeline&apos;s playhead.</source>
        <translation>Hält die Zeit an oder lässt sie ab dem Abspielkopf der Zeitleiste weiterlaufen.</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Pauses, and runs one sixtieth of a second.</source>
        <translation>Pausiert und geht eine Sechzigstelsekunde weiter.</translation>
    </message>
    <message>
        <source>The scene is not running.</source>
        <translation>Die Szene läuft nicht.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Back to the S&amp;tart</source>
        <translation>Zurück zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Lua-Skripte</translation>
    </message>
    <message>
        <source>The script was not made.</source>
        <translation>Das Skript wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>This script is built into the example.</source>
        <translation>Dieses Skript ist in das Beispiel eingebaut.</translation>
    </message>
    <message>
        <source>Save the scene first. Its scripts are then copied beside it, for you to change.</source>
        <translation>Speichern Sie zuerst die Szene. Ihre Skripte werden dann daneben kopiert, sodass Sie sie ändern können.</translation>
    </message>
    <message>
        <source>The script could not be opened.</source>
        <translation>Das Skript konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Your desktop has no editor for %1.</source>
        <translation>Ihr Desktop hat keinen Editor für %1.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a .lua file.</source>
        <translation>%1 fehlt oder ist keine .lua-Datei.</translation>
    </message>
    <message>
        <source>Copy Scripts</source>
        <translation>Skripte kopieren</translation>
    </message>
    <message>
        <source>Edit Script</source>
        <translation>Skript bearbeiten</translation>
    </message>
    <message>
        <source>New Script…</source>
        <translation>Neues Skript…</translation>
    </message>
    <message>
        <source>Choose Script…</source>
        <translation>Skript wählen…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Missing: %1, %2</source>
        <translation>Fehlt: %1, %2</translation>
    </message>
    <message>
        <source>a number of pixels, or a percentage</source>
        <translation>eine Pixelzahl oder ein Prozentwert</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>Erwartet: %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>A mask is X,Y,W,H in pixels, from the picture&apos;s top left.</source>
        <translation>Eine Maske ist X,Y,W,H in Pixeln, ab der linken oberen Bildecke.</translation>
    </message>
    <message>
        <source>Nothing named &quot;%1&quot; is showing.</source>
        <translation>Nichts namens „%1“ ist sichtbar.</translation>
    </message>
    <message>
        <source>The baselines are in the output folder. Give another --out.</source>
        <translation>Die Referenzbilder liegen im Ausgabeordner. Geben Sie ein anderes --out an.</translation>
    </message>
    <message>
        <source>The baseline %1 is not a PNG picture.</source>
        <translation>Das Referenzbild %1 ist kein PNG-Bild.</translation>
    </message>
    <message>
        <source>There is no baseline %1. --update-baselines makes it.</source>
        <translation>Es gibt kein Referenzbild %1. --update-baselines erstellt es.</translation>
    </message>
    <message>
        <source>%1 of %2 pixels differ from the baseline by more than %3; %4 may.</source>
        <translation>%1 von %2 Pixeln weichen um mehr als %3 vom Referenzbild ab; erlaubt sind %4.</translation>
    </message>
    <message>
        <source>The picture is %1x%2, and its baseline %3x%4.</source>
        <translation>Das Bild hat %1x%2, sein Referenzbild %3x%4.</translation>
    </message>
    <message>
        <source>The baseline was made.</source>
        <translation>Das Referenzbild wurde erstellt.</translation>
    </message>
    <message>
        <source>The baseline was replaced.</source>
        <translation>Das Referenzbild wurde ersetzt.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a tolerance</source>
        <translation>eine Toleranz</translation>
    </message>
    <message>
        <source>A tolerance is from 0 to 255.</source>
        <translation>Eine Toleranz liegt zwischen 0 und 255.</translation>
    </message>
    <message>
        <source>a tool or a setting</source>
        <translation>ein Werkzeug oder eine Einstellung</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>eine Größe</translation>
    </message>
    <message>
        <source>A step must be above 0.</source>
        <translation>Ein Schritt muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>eine Distanz</translation>
    </message>
    <message>
        <source>A distance must be above 0.</source>
        <translation>Eine Distanz muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>That is at pixel %1,%2, outside the viewport of %3x%4.</source>
        <translation>Das liegt bei Pixel %1,%2, außerhalb des Ansichtsfensters von %3x%4.</translation>
    </message>
    <message>
        <source>That is behind the camera.</source>
        <translation>Das liegt hinter der Kamera.</translation>
    </message>
    <message>
        <source>No path is being edited. Select one that is visible and unlocked.</source>
        <translation>Es wird kein Pfad bearbeitet. Wählen Sie einen sichtbaren, entsperrten aus.</translation>
    </message>
    <message>
        <source>There is no number %1: the path has %2, counted from 0.</source>
        <translation>Es gibt keine Nummer %1: Der Pfad hat %2, gezählt ab 0.</translation>
    </message>
    <message>
        <source>That handle is not showing. Use the Select tool, and select its point.</source>
        <translation>Dieser Griff ist nicht sichtbar. Wählen Sie seinen Punkt mit dem Werkzeug „Auswahl“ aus.</translation>
    </message>
    <message>
        <source>The gizmo&apos;s parts are x, y, z, xy, yz, xz and centre, not &quot;%1&quot;.</source>
        <translation>Die Teile des Gizmos sind x, y, z, xy, yz, xz und centre, nicht „%1“.</translation>
    </message>
    <message>
        <source>No gizmo is showing. Select something, and use Move, Rotate or Scale.</source>
        <translation>Kein Gizmo ist sichtbar. Wählen Sie etwas aus und verwenden Sie Bewegen, Drehen oder Skalieren.</translation>
    </message>
    <message>
        <source>No table &quot;%1&quot; is showing with a row %2 and a column &quot;%3&quot;.</source>
        <translation>Keine Tabelle „%1“ mit einer Zeile %2 und einer Spalte „%3“ ist sichtbar.</translation>
    </message>
    <message>
        <source>Nothing named &quot;%1&quot; is showing. A dialog is open. %2</source>
        <translation>Nichts namens „%1“ ist sichtbar. Ein Dialog ist geöffnet. %2</translation>
    </message>
    <message>
        <source>That point is not showing in the Profile&apos;s height plot.</source>
        <translation>Dieser Punkt ist im Höhendiagramm des Profils nicht sichtbar.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>eine Sekundenzahl</translation>
    </message>
    <message>
        <source>a lane&apos;s number</source>
        <translation>die Nummer einer Bahn</translation>
    </message>
    <message>
        <source>That part of the Timeline is not showing.</source>
        <translation>Dieser Teil der Zeitleiste ist nicht sichtbar.</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>eine Stelle</translation>
    </message>
    <message>
        <source>There is no ground there.</source>
        <translation>Dort ist kein Boden.</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>ein Knoten</translation>
    </message>
    <message>
        <source>a point&apos;s number</source>
        <translation>die Nummer eines Punkts</translation>
    </message>
    <message>
        <source>points or markers</source>
        <translation>points oder markers</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>eine Zeile</translation>
    </message>
    <message>
        <source>a column&apos;s heading</source>
        <translation>eine Spaltenüberschrift</translation>
    </message>
    <message>
        <source>a part of the gizmo</source>
        <translation>ein Teil des Gizmos</translation>
    </message>
    <message>
        <source>a segment plus a parameter, such as 1.5</source>
        <translation>ein Segment plus Parameter, etwa 1.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of place. They are: %2.</source>
        <translation>„%1“ ist keine Art von Stelle. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Screenshot: %1</source>
        <translation>Bildschirmfoto: %1</translation>
    </message>
    <message>
        <source>PASS %1</source>
        <translation>BESTANDEN %1</translation>
    </message>
    <message>
        <source>FAIL %1</source>
        <translation>FEHLGESCHLAGEN %1</translation>
    </message>
    <message>
        <source>No temporary file can be written.</source>
        <translation>Es lässt sich keine temporäre Datei schreiben.</translation>
    </message>
    <message>
        <source>Give at least one SCRIPT.qa, and --out. See --help.</source>
        <translation>Geben Sie mindestens ein SCRIPT.qa und --out an. Siehe --help.</translation>
    </message>
    <message>
        <source>The folder for screenshots, saved scenes and reports.</source>
        <translation>Der Ordner für Bildschirmfotos, gespeicherte Szenen und Berichte.</translation>
    </message>
    <message>
        <source>Put VALUE wherever a script has ${NAME}.</source>
        <translation>VALUE überall einsetzen, wo ein Skript ${NAME} enthält.</translation>
    </message>
    <message>
        <source>Keep baselines here, instead of beside each script.</source>
        <translation>Referenzbilder hier ablegen statt neben jedem Skript.</translation>
    </message>
    <message>
        <source>Accept the pictures that differ or have no baseline.</source>
        <translation>Bilder übernehmen, die abweichen oder kein Referenzbild haben.</translation>
    </message>
    <message>
        <source>The time limit of each script; 300 by default, and 0 for none.</source>
        <translation>Das Zeitlimit pro Skript; Standard: 300, 0 für keines.</translation>
    </message>
    <message>
        <source>Run only the Kth of N shares of the scripts.</source>
        <translation>Nur den K-ten von N Teilen der Skripte ausführen.</translation>
    </message>
    <message>
        <source>Write neither junit.xml nor report.html.</source>
        <translation>Weder junit.xml noch report.html schreiben.</translation>
    </message>
    <message>
        <source>List the ids of all actions.</source>
        <translation>Die IDs aller Aktionen auflisten.</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>%1 aufgezeichnet</translation>
    </message>
    <message>
        <source>The QA script was not recorded.</source>
        <translation>Das QA-Skript wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation>Aufzeichnung beenden</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>Aufzeichnung in %1</translation>
    </message>
    <message>
        <source>Record QA Script</source>
        <translation>QA-Skript aufzeichnen</translation>
    </message>
    <message>
        <source>QA scripts</source>
        <translation>QA-Skripte</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Record &amp;QA Script…</source>
        <translation>&amp;QA-Skript aufzeichnen…</translation>
    </message>
    <message>
        <source>Writes what you do as a script, which &quot;camber qa&quot; replays.</source>
        <translation>Schreibt Ihre Aktionen als Skript, das „camber qa“ abspielt.</translation>
    </message>
    <message>
        <source>No step repeats this change (%1), so a copy stands in.</source>
        <translation>Kein Schritt wiederholt diese Änderung (%1), daher dient eine Kopie als Ersatz.</translation>
    </message>
    <message>
        <source>Another scene.</source>
        <translation>Eine andere Szene.</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>BESTANDEN</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>It compares no pictures.</source>
        <translation>Es vergleicht keine Bilder.</translation>
    </message>
    <message>
        <source>Camber QA: %1 of %2 scripts passed</source>
        <translation>Camber-QA: %1 von %2 Skripten bestanden</translation>
    </message>
    <message>
        <source>%1 has no value. Give it one with --set %1=VALUE.</source>
        <translation>%1 hat keinen Wert. Setzen Sie einen mit --set %1=VALUE.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name within the output folder.</source>
        <translation>„%1“ muss ein Name innerhalb des Ausgabeordners sein.</translation>
    </message>
    <message>
        <source>The line ends where %1 should be.</source>
        <translation>Die Zeile endet, wo %1 stehen sollte.</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>„%1“ erwartet, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here. Put quotes around a name with spaces.</source>
        <translation>„%1“ wird hier nicht erwartet. Setzen Sie Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Its process did not start: %1</source>
        <translation>Der Prozess ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>The script was stopped at its time limit of %1 s.</source>
        <translation>Das Skript wurde bei seinem Zeitlimit von %1 s gestoppt.</translation>
    </message>
    <message>
        <source>The editor crashed.</source>
        <translation>Der Editor ist abgestürzt.</translation>
    </message>
    <message>
        <source>The editor ended with the code %1.</source>
        <translation>Der Editor endete mit dem Code %1.</translation>
    </message>
    <message>
        <source>The editor ended before the script did.</source>
        <translation>Der Editor endete vor dem Skript.</translation>
    </message>
    <message>
        <source>No scene is open.</source>
        <translation>Keine Szene ist geöffnet.</translation>
    </message>
    <message>
        <source>The viewport is not showing: no scene is open, or OpenGL 3.3 is missing.</source>
        <translation>Das Ansichtsfenster ist nicht sichtbar: Keine Szene ist geöffnet, oder OpenGL 3.3 fehlt.</translation>
    </message>
    <message>
        <source>A dialog is open. %1</source>
        <translation>Ein Dialog ist geöffnet. %1</translation>
    </message>
    <message>
        <source>The window is %1x%2, and cannot be made that size.</source>
        <translation>Das Fenster hat %1x%2 und lässt sich nicht auf diese Größe bringen.</translation>
    </message>
    <message>
        <source>The viewport is %1x%2, and cannot be made that size.</source>
        <translation>Das Ansichtsfenster hat %1x%2 und lässt sich nicht auf diese Größe bringen.</translation>
    </message>
    <message>
        <source>The mouse is not anywhere yet.</source>
        <translation>Die Maus hat noch keine Position.</translation>
    </message>
    <message>
        <source>keys or a button</source>
        <translation>eine Tastenkombination oder Maustaste</translation>
    </message>
    <message>
        <source>a number of notches</source>
        <translation>eine Anzahl von Radstufen</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>eine Taste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key. Write it as a menu shows it, such as Ctrl+Z or Esc.</source>
        <translation>„%1“ ist keine Taste. Schreiben Sie sie wie im englischen Menü, etwa Ctrl+Z oder Esc.</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>der Text</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>The scene has no file yet. Save it first.</source>
        <translation>Die Szene hat noch keine Datei. Speichern Sie sie zuerst.</translation>
    </message>
    <message>
        <source>an action&apos;s id</source>
        <translation>die ID einer Aktion</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;. &quot;camber qa --actions&quot; lists them.</source>
        <translation>Es gibt keine Aktion „%1“. „camber qa --actions“ listet alle auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is disabled. %2</source>
        <translation>„%1“ ist deaktiviert. %2</translation>
    </message>
    <message>
        <source>No path is selected that has those.</source>
        <translation>Es ist kein Pfad ausgewählt, der solche hat.</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>eine Eigenschaft</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>Time advances by 0 to 1000000 seconds.</source>
        <translation>Die Zeit rückt um 0 bis 1000000 Sekunden vor.</translation>
    </message>
    <message>
        <source>what to check</source>
        <translation>das zu Prüfende</translation>
    </message>
    <message>
        <source>The scene differs from %1 at line %2: it has %3</source>
        <translation>Die Szene weicht in Zeile %2 von %1 ab: Sie enthält %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step. They are: %2.</source>
        <translation>„%1“ ist kein Schritt. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Expected a value like %1, not &quot;%2&quot;.</source>
        <translation>Ein Wert wie %1 wird erwartet, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. Its properties are: %3.</source>
        <translation>%1 hat kein „%2“. Die Eigenschaften sind: %3.</translation>
    </message>
    <message>
        <source>There is no such point: the path has %1, counted from 0.</source>
        <translation>Diesen Punkt gibt es nicht: Der Pfad hat %1, gezählt ab 0.</translation>
    </message>
    <message>
        <source>A point has no &quot;%1&quot;. It has: %2.</source>
        <translation>Ein Punkt hat kein „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>There is no such marker: the path has %1, counted from 0.</source>
        <translation>Diesen Marker gibt es nicht: Der Pfad hat %1, gezählt ab 0.</translation>
    </message>
    <message>
        <source>A marker has no &quot;%1&quot;. It has: %2.</source>
        <translation>Ein Marker hat kein „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set.</source>
        <translation>„%1“ lässt sich nicht setzen.</translation>
    </message>
    <message>
        <source>The editor has no &quot;%1&quot;. It has: %2.</source>
        <translation>Der Editor hat kein „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected %3 &quot;%4&quot;.</source>
        <translation>%1 ist „%2“; erwartet: %3 „%4“.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>2D &amp;Body</source>
        <translation>2D-&amp;Körper</translation>
    </message>
    <message>
        <source>3D &amp;Body</source>
        <translation>3D-&amp;Körper</translation>
    </message>
    <message>
        <source>Generate hills</source>
        <translation>Hügel erzeugen</translation>
    </message>
    <message>
        <source>A helix needs the 3D view.</source>
        <translation>Eine Helix braucht die 3D-Ansicht.</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>&amp;Kreis</translation>
    </message>
    <message>
        <source>&amp;Rounded Rectangle</source>
        <translation>Abgerundetes &amp;Rechteck</translation>
    </message>
    <message>
        <source>&amp;Arc</source>
        <translation>&amp;Bogen</translation>
    </message>
    <message>
        <source>&amp;Helix</source>
        <translation>&amp;Helix</translation>
    </message>
    <message>
        <source>New &amp;Path</source>
        <translation>Neuer &amp;Pfad</translation>
    </message>
    <message>
        <source>Starts a path in this view. Click to place its points.</source>
        <translation>Beginnt einen Pfad in dieser Ansicht. Klicken Sie, um seine Punkte zu setzen.</translation>
    </message>
    <message>
        <source>Path from a &amp;Shape</source>
        <translation>Pfad aus &amp;Form</translation>
    </message>
    <message>
        <source>Camera &amp;Rail</source>
        <translation>&amp;Kameraschiene</translation>
    </message>
    <message>
        <source>A closed rail with a follower and a camera, ready to ride.</source>
        <translation>Eine geschlossene Schiene mit Folger und Kamera, bereit zum Mitfahren.</translation>
    </message>
    <message>
        <source>Carved Ri&amp;ver</source>
        <translation>Eingegrabener F&amp;luss</translation>
    </message>
    <message>
        <source>A river that winds downhill through the middle of the view.</source>
        <translation>Ein Fluss, der sich mitten durch die Ansicht bergab schlängelt.</translation>
    </message>
    <message>
        <source>&amp;Lift</source>
        <translation>L&amp;ift</translation>
    </message>
    <message>
        <source>A platform that goes up and down, and carries whoever stands on it.</source>
        <translation>Eine Plattform, die auf und ab fährt und jeden trägt, der darauf steht.</translation>
    </message>
    <message>
        <source>Pa&amp;trol</source>
        <translation>Pa&amp;trouille</translation>
    </message>
    <message>
        <source>A guard who walks a closed route.</source>
        <translation>Eine Wache, die eine geschlossene Route abgeht.</translation>
    </message>
    <message>
        <source>Pla&amp;yer</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>A character and a camera for Play, with a floor if the scene has none.</source>
        <translation>Eine Figur und eine Kamera zum Spielen, mit Boden, falls die Szene keinen hat.</translation>
    </message>
    <message>
        <source>&amp;3D Node</source>
        <translation>&amp;3D-Knoten</translation>
    </message>
    <message>
        <source>&amp;2D Node</source>
        <translation>&amp;2D-Knoten</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>A carved river and a patrol</source>
        <translation>Ein eingegrabener Fluss und eine Patrouille</translation>
    </message>
    <message>
        <source>2D Circuit</source>
        <translation>2D-Rundkurs</translation>
    </message>
    <message>
        <source>Cars on a track, and a lift</source>
        <translation>Autos auf einer Strecke und ein Lift</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Cars that brake for the bends</source>
        <translation>Autos, die vor Kurven bremsen</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
    <message>
        <source>Lifts, a turntable, a guard and a player. Press Play.</source>
        <translation>Lifte, Drehscheibe, Wache und Spieler. Drücken Sie „Spielen“.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>A script calls an elevator with a tween. Press Play.</source>
        <translation>Ein Skript ruft per Tween einen Aufzug. Drücken Sie „Spielen“.</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translation>Cutscene</translation>
    </message>
    <message>
        <source>A camera move with keys on the Timeline</source>
        <translation>Eine Kamerafahrt mit Keyframes in der Zeitleiste</translation>
    </message>
    <message>
        <source>Forest Fly-over</source>
        <translation>Flug über den Wald</translation>
    </message>
    <message>
        <source>A flight through numbered points that repeats exactly</source>
        <translation>Ein exakt wiederholbarer Flug durch nummerierte Punkte</translation>
    </message>
    <message>
        <source>2D Platform</source>
        <translation>2D-Plattform</translation>
    </message>
    <message>
        <source>A ping-pong platform with a rider. Press Play.</source>
        <translation>Eine Pingpong-Plattform mit Mitfahrer. Drücken Sie „Spielen“.</translation>
    </message>
    <message>
        <source>2D Guard</source>
        <translation>2D-Wache</translation>
    </message>
    <message>
        <source>A guard that stops while the player is in its area. Press Play.</source>
        <translation>Eine Wache hält, solange der Spieler in ihrem Bereich ist. Drücken Sie „Spielen“.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Fit Terrain to Heightmap</source>
        <translation>Gelände an Höhenkarte anpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Terrain to Heightmap</source>
        <translation>Gelände an &amp;Höhenkarte anpassen</translation>
    </message>
    <message>
        <source>Sets a size and a height scale that suit the file, as importing it does.</source>
        <translation>Setzt Größe und Höhenskalierung passend zur Datei, wie beim Importieren.</translation>
    </message>
    <message>
        <source>Select a terrain first.</source>
        <translation>Wählen Sie zuerst ein Gelände aus.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Writes the scene for a game engine or another program.</source>
        <translation>Schreibt die Szene für eine Spiel-Engine oder ein anderes Programm.</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Writes the scene&apos;s export targets, without saving it.</source>
        <translation>Schreibt die Exportziele der Szene, ohne sie zu speichern.</translation>
    </message>
    <message>
        <source>The scene has no export targets.</source>
        <translation>Die Szene hat keine Exportziele.</translation>
    </message>
    <message>
        <source>Ex&amp;port Targets…</source>
        <translation>Ex&amp;portziele…</translation>
    </message>
    <message>
        <source>Lists the files that are written whenever the scene is saved.</source>
        <translation>Listet die Dateien auf, die bei jedem Speichern der Szene geschrieben werden.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>A marker cannot be cut. Drag it, or press Delete.</source>
        <translation>Ein Marker lässt sich nicht ausschneiden. Ziehen Sie ihn oder drücken Sie Entf.</translation>
    </message>
    <message>
        <source>The clipboard holds no points or nodes. %1</source>
        <translation>Die Zwischenablage enthält keine Punkte oder Knoten. %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copies the selected points or nodes as JSON.</source>
        <translation>Kopiert die ausgewählten Punkte oder Knoten als JSON.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Open or start a scene first.</source>
        <translation>Öffnen oder beginnen Sie zuerst eine Szene.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Wählen Sie zuerst etwas aus.</translation>
    </message>
    <message>
        <source>Unlock it first.</source>
        <translation>Heben Sie zuerst die Sperre auf.</translation>
    </message>
    <message>
        <source>The path is locked.</source>
        <translation>Der Pfad ist gesperrt.</translation>
    </message>
    <message>
        <source>&amp;New 3D Scene</source>
        <translation>&amp;Neue 3D-Szene</translation>
    </message>
    <message>
        <source>New &amp;2D Scene</source>
        <translation>Neue &amp;2D-Szene</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Adds paths, a heightmap, level geometry or a picture to the scene. You can also drop the file on the window.</source>
        <translation>Fügt der Szene Pfade, eine Höhenkarte, Levelgeometrie oder ein Bild hinzu. Sie können die Datei auch im Fenster ablegen.</translation>
    </message>
    <message>
        <source>Import a heightmap, level or picture…</source>
        <translation>Höhenkarte, Level oder Bild importieren…</translation>
    </message>
    <message>
        <source>Reload &amp;Linked Files</source>
        <translation>&amp;Verknüpfte Dateien neu laden</translation>
    </message>
    <message>
        <source>Reads the scene&apos;s heightmaps, levels and pictures again.</source>
        <translation>Liest die Höhenkarten, Level und Bilder der Szene neu ein.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Scene</source>
        <translation>Szene s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deletes the selected points, or else the selected nodes.</source>
        <translation>Löscht die ausgewählten Punkte, sonst die ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Find Action…</source>
        <translation>Aktion su&amp;chen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>The language changes when Camber next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Camber.</translation>
    </message>
    <message>
        <source>Waypoints have no handles. Convert it to a path first.</source>
        <translation>Wegpunkte haben keine Griffe. Wandeln Sie sie zuerst in einen Pfad um.</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>Wählen Sie zuerst einen Punkt aus.</translation>
    </message>
    <message>
        <source>The path needs at least two points.</source>
        <translation>Der Pfad braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>%1: from %2 points to %3.</source>
        <translation>%1: von %2 Punkten auf %3.</translation>
    </message>
    <message>
        <source>&amp;Closed</source>
        <translation>Ges&amp;chlossen</translation>
    </message>
    <message>
        <source>Joins the last point to the first, or opens the path again.</source>
        <translation>Verbindet den letzten Punkt mit dem ersten oder öffnet den Pfad wieder.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>U&amp;mkehren</translation>
    </message>
    <message>
        <source>Makes the path run the other way.</source>
        <translation>Lässt den Pfad in die andere Richtung laufen.</translation>
    </message>
    <message>
        <source>&amp;Fit to Ground</source>
        <translation>An &amp;Boden anpassen</translation>
    </message>
    <message>
        <source>Fit to ground</source>
        <translation>An Boden anpassen</translation>
    </message>
    <message>
        <source>Dra&amp;pe…</source>
        <translation>&amp;Drapieren…</translation>
    </message>
    <message>
        <source>Fits to the ground, and adds the points needed to follow it in between.</source>
        <translation>Passt an den Boden an und fügt die Punkte hinzu, die nötig sind, um ihm dazwischen zu folgen.</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>Drapieren</translation>
    </message>
    <message>
        <source>How far may the curve stray from its height above the ground? Less adds more points.</source>
        <translation>Wie weit darf die Kurve von ihrer Höhe über dem Boden abweichen? Weniger ergibt mehr Punkte.</translation>
    </message>
    <message>
        <source>Car&amp;ve</source>
        <translation>E&amp;ingraben</translation>
    </message>
    <message>
        <source>Cuts the river&apos;s bed into the terrain.</source>
        <translation>Gräbt das Flussbett ins Gelände.</translation>
    </message>
    <message>
        <source>Only a river can carve.</source>
        <translation>Nur ein Fluss kann sich eingraben.</translation>
    </message>
    <message>
        <source>Su&amp;bdivide</source>
        <translation>Un&amp;terteilen</translation>
    </message>
    <message>
        <source>Halves the segments between the selected points, or all of them.</source>
        <translation>Halbiert die Segmente zwischen den ausgewählten Punkten oder alle.</translation>
    </message>
    <message>
        <source>Simplif&amp;y…</source>
        <translation>&amp;Vereinfachen…</translation>
    </message>
    <message>
        <source>Keeps the shape with fewer points.</source>
        <translation>Behält die Form mit weniger Punkten.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>How far may the curve move? More leaves fewer points.</source>
        <translation>Wie weit darf sich die Kurve verschieben? Mehr ergibt weniger Punkte.</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Point</source>
        <translation>Am &amp;Punkt teilen</translation>
    </message>
    <message>
        <source>Select one point that is not an end.</source>
        <translation>Wählen Sie einen Punkt aus, der kein Ende ist.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Ve&amp;rbinden</translation>
    </message>
    <message>
        <source>Joins two paths at their nearest ends.</source>
        <translation>Verbindet zwei Pfade an ihren nächstgelegenen Enden.</translation>
    </message>
    <message>
        <source>Select two open, unlocked paths of the same type.</source>
        <translation>Wählen Sie zwei offene, entsperrte Pfade desselben Typs aus.</translation>
    </message>
    <message>
        <source>Convert &amp;Waypoints to Path</source>
        <translation>&amp;Wegpunkte in Pfad umwandeln</translation>
    </message>
    <message>
        <source>Gives the same curve handles and tilt.</source>
        <translation>Gibt derselben Kurve Griffe und Neigung.</translation>
    </message>
    <message>
        <source>Select a waypoint path first.</source>
        <translation>Wählen Sie zuerst einen Wegpunktpfad aus.</translation>
    </message>
    <message>
        <source>Make C&amp;orner</source>
        <translation>Zur &amp;Ecke machen</translation>
    </message>
    <message>
        <source>Removes the handles.</source>
        <translation>Entfernt die Griffe.</translation>
    </message>
    <message>
        <source>Make &amp;Smooth</source>
        <translation>&amp;Glätten</translation>
    </message>
    <message>
        <source>Auto handles, which follow the neighbours.</source>
        <translation>Automatische Griffe, die den Nachbarn folgen.</translation>
    </message>
    <message>
        <source>&amp;Mirror Handles</source>
        <translation>Griffe &amp;spiegeln</translation>
    </message>
    <message>
        <source>In line, and of one length.</source>
        <translation>Auf einer Linie und gleich lang.</translation>
    </message>
    <message>
        <source>&amp;Align Handles</source>
        <translation>Griffe &amp;ausrichten</translation>
    </message>
    <message>
        <source>In line, each of its own length.</source>
        <translation>Auf einer Linie, jeder mit eigener Länge.</translation>
    </message>
    <message>
        <source>Fr&amp;ee Handles</source>
        <translation>&amp;Freie Griffe</translation>
    </message>
    <message>
        <source>Each moves alone.</source>
        <translation>Jeder bewegt sich einzeln.</translation>
    </message>
    <message>
        <source>Reset &amp;Tilt</source>
        <translation>&amp;Neigung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dissolve Points</source>
        <translation>Punkte auf&amp;lösen</translation>
    </message>
    <message>
        <source>Removes points, and refits their neighbours to keep the shape.</source>
        <translation>Entfernt Punkte und passt ihre Nachbarn an, damit die Form bleibt.</translation>
    </message>
    <message>
        <source>Make F&amp;irst Point</source>
        <translation>&amp;Zum ersten Punkt machen</translation>
    </message>
    <message>
        <source>Select one point of a closed path.</source>
        <translation>Wählen Sie einen Punkt eines geschlossenen Pfads aus.</translation>
    </message>
    <message>
        <source>Add Point W&amp;here the View Is</source>
        <translation>Punkt am Stand&amp;ort hinzufügen</translation>
    </message>
    <message>
        <source>Fly to where a camera should pass, and add that place.</source>
        <translation>Fliegen Sie dorthin, wo eine Kamera vorbeikommen soll, und fügen Sie die Stelle hinzu.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>Drag points, handles, tilt rings and the curve itself.</source>
        <translation>Punkte, Griffe, Neigungsringe und die Kurve selbst ziehen.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Bewegen</translation>
    </message>
    <message>
        <source>Move points or nodes by axis or plane.</source>
        <translation>Punkte oder Knoten entlang einer Achse oder Ebene bewegen.</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turn points or nodes about an axis.</source>
        <translation>Punkte oder Knoten um eine Achse drehen.</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Stretch points or nodes.</source>
        <translation>Punkte oder Knoten strecken.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>An&amp;fügen</translation>
    </message>
    <message>
        <source>Click to add points at the end of the path.</source>
        <translation>Klicken, um Punkte am Ende des Pfads hinzuzufügen.</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Click the curve to insert a point without changing its shape.</source>
        <translation>Auf die Kurve klicken, um einen Punkt einzufügen, ohne ihre Form zu ändern.</translation>
    </message>
    <message>
        <source>Click points to delete them.</source>
        <translation>Auf Punkte klicken, um sie zu löschen.</translation>
    </message>
    <message>
        <source>Dra&amp;w</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Draw freehand; the stroke is fitted with few points.</source>
        <translation>Freihand zeichnen; der Strich wird mit wenigen Punkten angenähert.</translation>
    </message>
    <message>
        <source>Mar&amp;ker</source>
        <translation>&amp;Marker</translation>
    </message>
    <message>
        <source>Click the curve to add a marker: a place to wait, slow down or send an event.</source>
        <translation>Auf die Kurve klicken, um einen Marker hinzuzufügen: eine Stelle zum Warten, Bremsen oder Senden eines Ereignisses.</translation>
    </message>
    <message>
        <source>Snap to &amp;ground</source>
        <translation>Am B&amp;oden einrasten</translation>
    </message>
    <message>
        <source>New and dragged points go on the ground, plus the path&apos;s Height above.</source>
        <translation>Neue und gezogene Punkte landen auf dem Boden, zuzüglich der „Höhe über Boden“ des Pfads.</translation>
    </message>
    <message>
        <source>&amp;Tilt handles</source>
        <translation>&amp;Neigungsgriffe</translation>
    </message>
    <message>
        <source>Shows a ring for banking each selected point.</source>
        <translation>Zeigt an jedem ausgewählten Punkt einen Ring zum Neigen.</translation>
    </message>
    <message>
        <source>Tim&amp;e ticks</source>
        <translation>Zei&amp;tstriche</translation>
    </message>
    <message>
        <source>Shows where the selected path&apos;s follower is each second.</source>
        <translation>Zeigt, wo der Folger des ausgewählten Pfads in jeder Sekunde ist.</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Ein&amp;rasten</translation>
    </message>
    <message>
        <source>Moves and turns go in steps. Ctrl toggles this during a drag.</source>
        <translation>Bewegen und Drehen erfolgen in Schritten. Strg schaltet das beim Ziehen um.</translation>
    </message>
    <message>
        <source>Mouse Controls</source>
        <translation>Maussteuerung</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Middle drag, Alt+drag on empty space, or drag the axes in the corner</source>
        <translation>Mit Mitteltaste ziehen, Alt+Ziehen im Leeren oder die Achsen in der Ecke ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Space+drag or Shift+middle drag; in 2D also right drag</source>
        <translation>Leertaste+Ziehen oder Umschalt+Ziehen mit Mitteltaste; in 2D auch mit rechter Taste</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder Zwei-Finger-Geste</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Hold the right button, with W, A, S, D, Q and E</source>
        <translation>Rechte Maustaste halten, dazu W, A, S, D, Q und E</translation>
    </message>
    <message>
        <source>Select points</source>
        <translation>Punkte auswählen</translation>
    </message>
    <message>
        <source>Click, Shift+click, or drag a box</source>
        <translation>Klick, Umschalt+Klick oder Rahmen aufziehen</translation>
    </message>
    <message>
        <source>Move up and down</source>
        <translation>Auf und ab bewegen</translation>
    </message>
    <message>
        <source>Alt+drag a point, or press Y while dragging</source>
        <translation>Punkt mit Alt ziehen oder beim Ziehen Y drücken</translation>
    </message>
    <message>
        <source>Move exactly</source>
        <translation>Exakt bewegen</translation>
    </message>
    <message>
        <source>While dragging, press X, Y or Z and type a distance</source>
        <translation>Beim Ziehen X, Y oder Z drücken und eine Distanz eingeben</translation>
    </message>
    <message>
        <source>Move one handle</source>
        <translation>Einen Griff bewegen</translation>
    </message>
    <message>
        <source>Shift+drag it</source>
        <translation>Mit Umschalt ziehen</translation>
    </message>
    <message>
        <source>Pull new handles</source>
        <translation>Neue Griffe ziehen</translation>
    </message>
    <message>
        <source>Ctrl+drag from a point</source>
        <translation>Strg+Ziehen von einem Punkt aus</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegen</translation>
    </message>
    <message>
        <source>Drag the curve</source>
        <translation>Kurve ziehen</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+click on empty space</source>
        <translation>Strg+Klick ins Leere</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>Double-click or Ctrl+click the curve</source>
        <translation>Doppelklick oder Strg+Klick auf die Kurve</translation>
    </message>
    <message>
        <source>Corner or smooth</source>
        <translation>Ecke oder glatt</translation>
    </message>
    <message>
        <source>Double-click a point</source>
        <translation>Doppelklick auf einen Punkt</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>About Camber</source>
        <translation>Über Camber</translation>
    </message>
    <message>
        <source>Camber %1

A path editor for level designers.
Running on Qt %2.</source>
        <translation>Camber %1

Ein Pfadeditor für Leveldesigner.
Läuft mit Qt %2.</translation>
    </message>
    <message>
        <source>This is for the 3D view.</source>
        <translation>Nur für die 3D-Ansicht.</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;Everything</source>
        <translation>Alles &amp;einpassen</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>Ortho&amp;gonal</translation>
    </message>
    <message>
        <source>&amp;2D View</source>
        <translation>&amp;2D-Ansicht</translation>
    </message>
    <message>
        <source>Switches between the scene&apos;s 3D and 2D nodes.</source>
        <translation>Wechselt zwischen den 3D- und 2D-Knoten der Szene.</translation>
    </message>
    <message>
        <source>&amp;Mouse Controls</source>
        <translation>&amp;Maussteuerung</translation>
    </message>
    <message>
        <source>&amp;About Camber</source>
        <translation>Über &amp;Camber</translation>
    </message>
    <message>
        <source>Once, when the scene starts.</source>
        <translation>Einmal, beim Start der Szene.</translation>
    </message>
    <message>
        <source>In each fixed step, of dt seconds.</source>
        <translation>In jedem festen Schritt von dt Sekunden.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Set by the speed</source>
        <translation>Je nach Tempo</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorials</source>
        <translation>&amp;Tutorials</translation>
    </message>
    <message>
        <source>No&amp;de Reference</source>
        <translation>&amp;Knotenreferenz</translation>
    </message>
    <message>
        <source>&amp;Lua Reference</source>
        <translation>&amp;Lua-Referenz</translation>
    </message>
    <message>
        <source>This needs a 3D path, and a terrain, a backdrop or locked boxes.</source>
        <translation>Dafür sind ein 3D-Pfad und ein Gelände, eine Kulisse oder gesperrte Quader nötig.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>Aus- oder ein&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>S&amp;perren oder entsperren</translation>
    </message>
    <message>
        <source>Add Mar&amp;ker</source>
        <translation>Mar&amp;ker setzen</translation>
    </message>
    <message>
        <source>What a list&apos;s columns hold, such as id,x,z,y or lat,lon; or which are x, y and z, such as 2,4,3. For a RAW heightmap, its width.</source>
        <translation>Was die Spalten einer Liste enthalten, etwa id,x,z,y oder lat,lon; oder welche x, y und z sind, etwa 2,4,3. Bei einer RAW-Höhenkarte ihre Breite.</translation>
    </message>
    <message>
        <source>The axes of a list or a heightmap: unity, unreal or blender. In convert, those of OUT if it is a baked export.</source>
        <translation>Die Achsen einer Liste oder Höhenkarte: unity, unreal oder blender. Bei convert die von OUT, wenn es ein gebackener Export ist.</translation>
    </message>
    <message>
        <source>%1: --columns is for lists of points, and has no effect here.</source>
        <translation>%1: --columns gilt für Punktlisten und hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>%1: --axes is for 3D lists, heightmaps and baked exports, and has no effect here.</source>
        <translation>%1: --axes gilt für 3D-Listen, Höhenkarten und gebackene Exporte und hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Replaces a level, a model or a drawing that Camber did not write.</source>
        <translation>Ersetzt ein Level, ein Modell oder eine Zeichnung, die nicht von Camber stammen.</translation>
    </message>
    <message>
        <source>Lets a target replace this file, which Camber did not write.</source>
        <translation>Erlaubt einem Exportziel, diese Datei zu ersetzen, die nicht von Camber stammt.</translation>
    </message>
    <message>
        <source>The scene&apos;s own settings</source>
        <translation>Die Einstellungen der Szene</translation>
    </message>
    <message>
        <source>You have both changed:</source>
        <translation>Auf beiden Seiten geändert:</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Von der Festplatte neu laden</translation>
    </message>
    <message>
        <source>Apply Scale</source>
        <translation>Skalierung anwenden</translation>
    </message>
    <message>
        <source>Moves the path&apos;s scale into its points, so that its lengths are the world&apos;s.</source>
        <translation>Überträgt die Skalierung des Pfads in seine Punkte, sodass seine Längen denen der Welt entsprechen.</translation>
    </message>
    <message>
        <source>The path is not scaled.</source>
        <translation>Der Pfad ist nicht skaliert.</translation>
    </message>
    <message>
        <source>Rewrites only the paths that changed in a Godot, Tiled or LDtk level.</source>
        <translation>Schreibt in einem Godot-, Tiled- oder LDtk-Level nur die geänderten Pfade neu.</translation>
    </message>
    <message>
        <source>Level: tiles %1, sprites %2, triangles %3</source>
        <translation>Level: Kacheln %1, Sprites %2, Dreiecke %3</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Open Project &amp;Folder…</source>
        <translation>Pro&amp;jektordner öffnen…</translation>
    </message>
    <message>
        <source>Lists the Godot, Tiled and LDtk levels in a folder, with the number of paths in each.</source>
        <translation>Listet die Godot-, Tiled- und LDtk-Level eines Ordners mit der Anzahl ihrer Pfade auf.</translation>
    </message>
    <message>
        <source>This needs walls in 2D. Select a layer of the level, and turn Solid on.</source>
        <translation>Dafür braucht es Wände in 2D. Wählen Sie eine Ebene des Levels und schalten Sie „Massiv“ ein.</translation>
    </message>
    <message>
        <source>Route Aro&amp;und Walls</source>
        <translation>&amp;Um Wände führen</translation>
    </message>
    <message>
        <source>Click where the path should go next. It takes the shortest way that keeps its clearance from walls.</source>
        <translation>Klicken Sie auf das nächste Ziel des Pfads. Er nimmt den kürzesten Weg, der seinen Abstand zu Wänden einhält.</translation>
    </message>
    <message>
        <source>Use the &amp;Level&apos;s Grid</source>
        <translation>Raster des &amp;Levels verwenden</translation>
    </message>
    <message>
        <source>Snap takes the size and shape of the level&apos;s tiles, in place of the step for moves.</source>
        <translation>Das Einrasten richtet sich nach Größe und Form der Kacheln des Levels statt nach der Schrittweite.</translation>
    </message>
    <message>
        <source>&amp;Dim Level</source>
        <translation>Level a&amp;bdunkeln</translation>
    </message>
    <message>
        <source>Darkens the selected layers, or else the whole level, so that paths stand out.</source>
        <translation>Dunkelt die gewählten Ebenen oder sonst das ganze Level ab, damit Pfade hervortreten.</translation>
    </message>
    <message>
        <source>The scene shows no level.</source>
        <translation>Die Szene zeigt kein Level.</translation>
    </message>
    <message>
        <source>Puts the terrain in a glTF file too, as a mesh.</source>
        <translation>Schreibt auch das Gelände als Mesh in eine glTF-Datei.</translation>
    </message>
    <message>
        <source>repeat, copies %1</source>
        <translation>Wiederholung, Kopien %1</translation>
    </message>
    <message>
        <source>No stretch is showing. Select a sweep, a repeat or a bridge.</source>
        <translation>Es wird kein Abschnitt angezeigt. Wählen Sie einen Sweep, eine Wiederholung oder eine Brücke.</translation>
    </message>
    <message>
        <source>Sweeps and Repeats</source>
        <translation>Sweeps und Kopien</translation>
    </message>
    <message>
        <source>R&amp;oad</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>A two-lane road that cuts and fills the terrain.</source>
        <translation>Eine zweispurige Straße, die das Gelände abträgt und aufschüttet.</translation>
    </message>
    <message>
        <source>Race Trac&amp;k</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>A banked circuit with kerbs, barriers and a car to ride.</source>
        <translation>Ein überhöhter Rundkurs mit Randsteinen, Leitwänden und einem Auto zum Mitfahren.</translation>
    </message>
    <message>
        <source>&amp;Coaster</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Rails on pillars, with a loop and a cart to ride.</source>
        <translation>Schienen auf Pfeilern, mit Looping und einem Wagen zum Mitfahren.</translation>
    </message>
    <message>
        <source>P&amp;ipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>A pipe with flanges, on pillars.</source>
        <translation>Ein Rohr mit Flanschen, auf Pfeilern.</translation>
    </message>
    <message>
        <source>&amp;Fence</source>
        <translation>&amp;Zaun</translation>
    </message>
    <message>
        <source>Posts and rails that follow the ground.</source>
        <translation>Pfosten und Latten, die dem Boden folgen.</translation>
    </message>
    <message>
        <source>Tr&amp;ee Line</source>
        <translation>Baumreihe</translation>
    </message>
    <message>
        <source>A row of varied trees.</source>
        <translation>Eine Reihe unterschiedlicher Bäume.</translation>
    </message>
    <message>
        <source>&amp;Road</source>
        <translation>&amp;Straße</translation>
    </message>
    <message>
        <source>&amp;Kerbs</source>
        <translation>&amp;Randsteine</translation>
    </message>
    <message>
        <source>Striped kerbs on both edges of the road.</source>
        <translation>Gestreifte Randsteine an beiden Straßenrändern.</translation>
    </message>
    <message>
        <source>&amp;Barriers</source>
        <translation>&amp;Leitwände</translation>
    </message>
    <message>
        <source>A low wall on each side of the road.</source>
        <translation>Eine niedrige Wand auf jeder Straßenseite.</translation>
    </message>
    <message>
        <source>Bri&amp;dge or Tunnel</source>
        <translation>&amp;Brücke oder Tunnel</translation>
    </message>
    <message>
        <source>A stretch where the road leaves the terrain as it is.</source>
        <translation>Ein Abschnitt, in dem die Straße das Gelände unverändert lässt.</translation>
    </message>
    <message>
        <source>Pi&amp;llars</source>
        <translation>&amp;Pfeiler</translation>
    </message>
    <message>
        <source>Supports that reach down to the ground.</source>
        <translation>Stützen, die bis zum Boden reichen.</translation>
    </message>
    <message>
        <source>R&amp;ails</source>
        <translation>S&amp;chienen</translation>
    </message>
    <message>
        <source>A coaster&apos;s rails, with their spine and ties.</source>
        <translation>Die Schienen einer Achterbahn, mit Träger und Schwellen.</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>R&amp;ohr</translation>
    </message>
    <message>
        <source>A pipe with flanges.</source>
        <translation>Ein Rohr mit Flanschen.</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Mauer</translation>
    </message>
    <message>
        <source>An upright wall.</source>
        <translation>Eine aufrechte Mauer.</translation>
    </message>
    <message>
        <source>&amp;Tree Line</source>
        <translation>B&amp;aumreihe</translation>
    </message>
    <message>
        <source>F&amp;orest</source>
        <translation>&amp;Wald</translation>
    </message>
    <message>
        <source>Fills a closed path with trees, clear of roads and rivers.</source>
        <translation>Füllt einen geschlossenen Pfad mit Bäumen, abseits von Straßen und Flüssen.</translation>
    </message>
    <message>
        <source>B&amp;uild Along Path</source>
        <translation>Am Pfad bauen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Set by the spacing</source>
        <translation>Nach dem Abstand</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>A banked camera rail with a loop</source>
        <translation>Eine Kameraschiene mit Schräglage und Looping</translation>
    </message>
    <message>
        <source>The length of a glTF animation or of a camera&apos;s frames. By default, the longest lap.</source>
        <translation>Die Länge einer glTF-Animation oder der Bilder einer Kamera. Standardmäßig die längste Runde.</translation>
    </message>
    <message>
        <source>Writes this camera&apos;s pose and lens for each frame, in baked JSON or CSV.</source>
        <translation>Schreibt Lage und Objektiv dieser Kamera für jedes Bild, in gebackenem JSON oder CSV.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Not listed: %L1 more</source>
        <translation>Nicht aufgeführt: %L1 weitere</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>This camera shows the others. Select one of those.</source>
        <translation>Diese Kamera zeigt die anderen. Wählen Sie eine davon aus.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Save Video</source>
        <translation>Video speichern</translation>
    </message>
    <message>
        <source>Videos, animated and numbered pictures</source>
        <translation>Videos, animierte und nummerierte Bilder</translation>
    </message>
    <message>
        <source>Numbered pictures; install ffmpeg for videos</source>
        <translation>Nummerierte Bilder; für Videos ffmpeg installieren</translation>
    </message>
    <message>
        <source>&amp;Pilot Camera</source>
        <translation>Kamera &amp;steuern</translation>
    </message>
    <message>
        <source>Flies the view as the camera&apos;s picture. A camera that is not on a rail goes with it.</source>
        <translation>Fliegt die Ansicht als Bild der Kamera. Eine Kamera, die auf keiner Schiene ist, fliegt mit.</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>&amp;Add View to Shot</source>
        <translation>&amp;Ansicht zur Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Extends the camera&apos;s rail to here, with this aim and lens.</source>
        <translation>Verlängert die Schiene der Kamera bis hierher, mit dieser Blickrichtung und diesem Objektiv.</translation>
    </message>
    <message>
        <source>Select or pilot a camera on a rail first.</source>
        <translation>Wählen oder steuern Sie zuerst eine Kamera auf einer Schiene.</translation>
    </message>
    <message>
        <source>By 10°. Ctrl+wheel changes it too.</source>
        <translation>Um 10°. Auch Strg+Mausrad ändert es.</translation>
    </message>
    <message>
        <source>Pilot a camera first.</source>
        <translation>Steuern Sie zuerst eine Kamera.</translation>
    </message>
    <message>
        <source>&amp;Widen Lens</source>
        <translation>Objektiv &amp;weiter</translation>
    </message>
    <message>
        <source>&amp;Narrow Lens</source>
        <translation>Objektiv &amp;enger</translation>
    </message>
    <message>
        <source>&amp;Look Through Camera</source>
        <translation>&amp;Durch die Kamera blicken</translation>
    </message>
    <message>
        <source>Shows what the selected camera sees at the playhead.</source>
        <translation>Zeigt, was die ausgewählte Kamera an der Abspielposition sieht.</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>Hindurchblicken</translation>
    </message>
    <message>
        <source>Pin &amp;Inset</source>
        <translation>&amp;Vorschau anheften</translation>
    </message>
    <message>
        <source>Keeps the camera&apos;s picture in the corner, whatever is selected.</source>
        <translation>Behält das Bild der Kamera in der Ecke, gleich was ausgewählt ist.</translation>
    </message>
    <message>
        <source>Pin inset</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Thirds and Safe &amp;Frame</source>
        <translation>Drittel und sicherer &amp;Bereich</translation>
    </message>
    <message>
        <source>Draws them over a camera&apos;s picture, and leaves out paths and the grid.</source>
        <translation>Zeichnet sie über das Bild einer Kamera und lässt Pfade und Raster weg.</translation>
    </message>
    <message>
        <source>&amp;Cut to Camera</source>
        <translation>Zur Kamera s&amp;chneiden</translation>
    </message>
    <message>
        <source>From the playhead on, Ride shows the selected camera.</source>
        <translation>Ab der Abspielposition zeigt „Fahren“ die ausgewählte Kamera.</translation>
    </message>
    <message>
        <source>Cut to it</source>
        <translation>Hierher schneiden</translation>
    </message>
    <message>
        <source>&amp;Blend to Camera</source>
        <translation>Zur Kamera überb&amp;lenden</translation>
    </message>
    <message>
        <source>The same, with a move of one second. Drag its keys for another length.</source>
        <translation>Dasselbe mit einer Bewegung von einer Sekunde. Ziehen Sie die Keyframes für eine andere Länge.</translation>
    </message>
    <message>
        <source>Save &amp;Video…</source>
        <translation>V&amp;ideo speichern…</translation>
    </message>
    <message>
        <source>Saves what Ride shows: all of it, or the play range.</source>
        <translation>Speichert, was „Fahren“ zeigt: alles oder den Abspielbereich.</translation>
    </message>
    <message>
        <source> × %L1</source>
        <translation> × %L1</translation>
    </message>
    <message>
        <source>Tie Key to Marker</source>
        <translation>Keyframe an Marker binden</translation>
    </message>
    <message>
        <source>Select one key first.</source>
        <translation>Wählen Sie zuerst einen Keyframe aus.</translation>
    </message>
    <message>
        <source>Untie</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Untie Key</source>
        <translation>Keyframe lösen</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>No follower reaches a marker by its own speed.</source>
        <translation>Kein Folger erreicht aus eigenem Tempo einen Marker.</translation>
    </message>
    <message>
        <source>&amp;Start Range Here</source>
        <translation>Bereich hier &amp;beginnen</translation>
    </message>
    <message>
        <source>Plays from the playhead. Shift+drag on the ruler sets both ends.</source>
        <translation>Spielt ab der Abspielposition. Umschalt+Ziehen auf dem Lineal setzt beide Enden.</translation>
    </message>
    <message>
        <source>&amp;End Range Here</source>
        <translation>Bereich hier be&amp;enden</translation>
    </message>
    <message>
        <source>Plays up to the playhead, and then stops or loops.</source>
        <translation>Spielt bis zur Abspielposition und hält dann an oder wiederholt.</translation>
    </message>
    <message>
        <source>C&amp;lear Range</source>
        <translation>Bereich &amp;aufheben</translation>
    </message>
    <message>
        <source>There is no play range.</source>
        <translation>Es gibt keinen Abspielbereich.</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Plays the range again and again, instead of stopping at its end.</source>
        <translation>Spielt den Bereich immer wieder, statt an seinem Ende anzuhalten.</translation>
    </message>
    <message>
        <source>Select keys on the Timeline first.</source>
        <translation>Wählen Sie zuerst Keyframes in der Zeitleiste aus.</translation>
    </message>
    <message>
        <source>Click a track first.</source>
        <translation>Klicken Sie zuerst auf eine Spur.</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>Keyframe &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a key at the playhead. A double-click on a track does so too.</source>
        <translation>Fügt an der Abspielposition einen Keyframe hinzu. Ein Doppelklick auf eine Spur tut das auch.</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>Keyframes &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Keys</source>
        <translation>Keyframes e&amp;infügen</translation>
    </message>
    <message>
        <source>The first goes at the playhead.</source>
        <translation>Der erste kommt an die Abspielposition.</translation>
    </message>
    <message>
        <source>Copy keys first.</source>
        <translation>Kopieren Sie zuerst Keyframes.</translation>
    </message>
    <message>
        <source>Ease In and Out</source>
        <translation>Sanft beginnen und enden</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Sanft beginnen</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Sanft enden</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>Übergang setzen</translation>
    </message>
    <message>
        <source>How the value goes from each selected key to the next.</source>
        <translation>Wie der Wert von jedem ausgewählten Keyframe zum nächsten verläuft.</translation>
    </message>
    <message>
        <source>&amp;Tie Key to Marker</source>
        <translation>Keyframe an &amp;Marker binden</translation>
    </message>
    <message>
        <source>Cur&amp;ve View</source>
        <translation>Kur&amp;venansicht</translation>
    </message>
    <message>
        <source>Plots the selected track at full height, where its keys can be dragged up and down too.</source>
        <translation>Zeichnet die ausgewählte Spur in voller Höhe, wo sich ihre Keyframes auch auf und ab ziehen lassen.</translation>
    </message>
    <message>
        <source>The scene has no tracks.</source>
        <translation>Die Szene hat keine Spuren.</translation>
    </message>
    <message>
        <source>Ca&amp;mera Shot</source>
        <translation>Ka&amp;meraeinstellung</translation>
    </message>
    <message>
        <source>Starts a move from this view. Fly on, and press K at each view that it should pass.</source>
        <translation>Beginnt eine Fahrt bei dieser Ansicht. Fliegen Sie weiter und drücken Sie K bei jeder Ansicht, die sie passieren soll.</translation>
    </message>
    <message>
        <source>&amp;Guard</source>
        <translation>Wa&amp;che</translation>
    </message>
    <message>
        <source>Waits at each corner, looks, and turns to leave. It takes the selected path, or gets a square.</source>
        <translation>Wartet an jeder Ecke, schaut und dreht sich zum Weitergehen. Nimmt den ausgewählten Pfad oder erhält ein Viereck.</translation>
    </message>
    <message>
        <source>&amp;Wave</source>
        <translation>&amp;Welle</translation>
    </message>
    <message>
        <source>Followers that set off along the selected path, one after another.</source>
        <translation>Folger, die nacheinander auf dem ausgewählten Pfad starten.</translation>
    </message>
    <message>
        <source>Camera Shot</source>
        <translation>Kameraeinstellung</translation>
    </message>
    <message>
        <source>A move between two targets, and a blend to a second camera. Press Ride.</source>
        <translation>Eine Fahrt zwischen zwei Zielen und eine Überblendung zu einer zweiten Kamera. Drücken Sie Fahren.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>A guard who waits, looks and turns at four corners</source>
        <translation>Eine Wache, die an vier Ecken wartet, schaut und sich dreht</translation>
    </message>
    <message>
        <source>2D Waves</source>
        <translation>2D-Wellen</translation>
    </message>
    <message>
        <source>Two mirrored waves, and a turret that tracks them</source>
        <translation>Zwei gespiegelte Wellen und ein Geschütz, das ihnen folgt</translation>
    </message>
    <message>
        <source>At each selected point, or else in the widest gap between markers.</source>
        <translation>An jedem ausgewählten Punkt, sonst in der größten Lücke zwischen Markern.</translation>
    </message>
    <message>
        <source>Li&amp;nked Copy</source>
        <translation>Verk&amp;nüpfte Kopie</translation>
    </message>
    <message>
        <source>A copy that keeps the same shape, whichever of the two you edit.</source>
        <translation>Eine Kopie, die dieselbe Form behält, gleich welche der beiden Sie bearbeiten.</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>Gespiegelte Kopie</translation>
    </message>
    <message>
        <source>A linked copy, flipped along X about the middle of the view.</source>
        <translation>Eine verknüpfte Kopie, entlang X an der Mitte der Ansicht gespiegelt.</translation>
    </message>
    <message>
        <source>Select a follower on a path first.</source>
        <translation>Wählen Sie zuerst einen Folger auf einem Pfad aus.</translation>
    </message>
    <message>
        <source>Carry a File…</source>
        <translation>Datei tragen…</translation>
    </message>
    <message>
        <source>Puts a model, a picture or a Godot scene on the follower. You can also drop the file on it.</source>
        <translation>Setzt ein Modell, ein Bild oder eine Godot-Szene auf den Folger. Sie können die Datei auch darauf ablegen.</translation>
    </message>
    <message>
        <source>Carry a file…</source>
        <translation>Datei tragen…</translation>
    </message>
    <message>
        <source>Ease Start and Stop</source>
        <translation>Sanft anfahren und halten</translation>
    </message>
    <message>
        <source>Sets the follower&apos;s Acceleration and Braking so that it sets off and arrives gently.</source>
        <translation>Setzt Beschleunigung und Bremsen des Folgers so, dass er sanft startet und ankommt.</translation>
    </message>
    <message>
        <source>Ease ends</source>
        <translation>Sanfte Enden</translation>
    </message>
    <message>
        <source>Linked Copies</source>
        <translation>Verknüpfte Kopien</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Folger</translation>
    </message>
    <message>
        <source>A route takes its shape from other paths. Edit those, or turn its Route off.</source>
        <translation>Eine Route erhält ihre Form von anderen Pfaden. Bearbeiten Sie diese, oder schalten Sie „Route“ aus.</translation>
    </message>
    <message>
        <source>Give both --from and --to.</source>
        <translation>Geben Sie --from und --to an.</translation>
    </message>
    <message>
        <source>Give --from and --to as many numbers: two in 2D, and three in 3D.</source>
        <translation>Geben Sie für --from und --to gleich viele Zahlen an: zwei in 2D, drei in 3D.</translation>
    </message>
    <message>
        <source>The scene&apos;s paths are %1D, so --from and --to take %1 numbers.</source>
        <translation>Die Pfade der Szene sind %1D, daher erwarten --from und --to %1 Zahlen.</translation>
    </message>
    <message>
        <source>There is no way from the one to the other.</source>
        <translation>Es gibt keinen Weg vom einen zum anderen.</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>It starts on the path that is nearest to this world position.</source>
        <translation>Er beginnt auf dem Pfad, der dieser Weltposition am nächsten ist.</translation>
    </message>
    <message>
        <source>It ends on the path that is nearest to this one.</source>
        <translation>Er endet auf dem Pfad, der dieser am nächsten ist.</translation>
    </message>
    <message>
        <source>Lens %1 to %2</source>
        <translation>Objektiv %1 bis %2</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>Keyframes &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete Track</source>
        <translation>Spur &amp;löschen</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Junctions, traffic that chooses its way, and a bus on a route</source>
        <translation>Kreuzungen, Verkehr, der seinen Weg wählt, und ein Bus auf einer Route</translation>
    </message>
    <message>
        <source>Linked. New junctions: %1.</source>
        <translation>Verbunden. Neue Kreuzungen: %1.</translation>
    </message>
    <message>
        <source>The paths do not meet at the same height anywhere that is not linked already.</source>
        <translation>Die Pfade treffen sich an keiner noch unverbundenen Stelle auf gleicher Höhe.</translation>
    </message>
    <message>
        <source>Link Where They Meet</source>
        <translation>An Treffpunkten verbinden</translation>
    </message>
    <message>
        <source>Makes a junction wherever the selected paths cross or touch at the same height.</source>
        <translation>Erzeugt überall eine Kreuzung, wo sich die ausgewählten Pfade auf gleicher Höhe kreuzen oder berühren.</translation>
    </message>
    <message>
        <source>Select paths first. Waypoint paths, routes and linked copies have no points to link.</source>
        <translation>Wählen Sie zuerst Pfade aus. Wegpunktpfade, Routen und verknüpfte Kopien haben keine Punkte zum Verbinden.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verbindung lösen</translation>
    </message>
    <message>
        <source>Parts the selected points, or else the whole path, from their junctions.</source>
        <translation>Löst die ausgewählten Punkte, sonst den ganzen Pfad, von ihren Kreuzungen.</translation>
    </message>
    <message>
        <source>Select a linked point or path first.</source>
        <translation>Wählen Sie zuerst einen verbundenen Punkt oder Pfad aus.</translation>
    </message>
    <message>
        <source>Add Stops to Route</source>
        <translation>Halte zur Route hinzufügen</translation>
    </message>
    <message>
        <source>Click where on the paths the route should go next.</source>
        <translation>Klicken Sie auf den Pfaden dorthin, wohin die Route als Nächstes führen soll.</translation>
    </message>
    <message>
        <source>Select a route first.</source>
        <translation>Wählen Sie zuerst eine Route aus.</translation>
    </message>
    <message>
        <source>Add stops</source>
        <translation>Halte hinzufügen</translation>
    </message>
    <message>
        <source>Ro&amp;ute</source>
        <translation>Ro&amp;ute</translation>
    </message>
    <message>
        <source>The shortest way along linked paths. Click its start, any places on the way, and its end.</source>
        <translation>Der kürzeste Weg über verbundene Pfade. Klicken Sie auf Anfang, Zwischenhalte und Ende.</translation>
    </message>
    <message>
        <source>Draw the paths for it first.</source>
        <translation>Zeichnen Sie zuerst die Pfade dafür.</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>The scenes to check, or folders of them.</source>
        <translation>Die zu prüfenden Szenen oder Ordner mit Szenen.</translation>
    </message>
    <message>
        <source>Print only what fails the check.</source>
        <translation>Nur ausgeben, was die Prüfung nicht besteht.</translation>
    </message>
    <message>
        <source>Leave out this rule. It may be given several times.</source>
        <translation>Diese Regel auslassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>%1: %2 is out of date.</source>
        <translation>%1: %2 ist veraltet.</translation>
    </message>
    <message>
        <source>%1: %2 is missing.</source>
        <translation>%1: %2 fehlt.</translation>
    </message>
    <message>
        <source>Give only one of --check and --list.</source>
        <translation>Geben Sie nur eines von --check und --list an.</translation>
    </message>
    <message>
        <source>Scenes, or folders of them.</source>
        <translation>Szenen oder Ordner mit Szenen.</translation>
    </message>
    <message>
        <source>Write nothing, and fail if a target is missing or out of date.</source>
        <translation>Nichts schreiben und fehlschlagen, wenn ein Ziel fehlt oder veraltet ist.</translation>
    </message>
    <message>
        <source>Scenes, heightmaps or meshes, or folders of scenes.</source>
        <translation>Szenen, Höhenkarten, Meshes oder Ordner mit Szenen.</translation>
    </message>
    <message>
        <source>Round a corner</source>
        <translation>Ecke abrunden</translation>
    </message>
    <message>
        <source>Select it, and drag the ring beside it</source>
        <translation>Auswählen und den Ring daneben ziehen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise verschieben</translation>
    </message>
    <message>
        <source>Arrow keys, and Page Up and Page Down; Shift goes further</source>
        <translation>Pfeiltasten, Bild auf und Bild ab; mit Umschalt weiter</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Scripts, or folders of them. Each runs in a fresh window.</source>
        <translation>Skripte oder Ordner mit Skripten. Jedes läuft in einem neuen Fenster.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Prüfpunkt</translation>
    </message>
    <message>
        <source>Makes the script check that the scene is, and looks, as it does now.</source>
        <translation>Lässt das Skript prüfen, dass die Szene so ist und aussieht wie jetzt.</translation>
    </message>
    <message>
        <source>Start recording first.</source>
        <translation>Starten Sie zuerst die Aufnahme.</translation>
    </message>
    <message>
        <source>The scene was not saved, so a copy stands in.</source>
        <translation>Die Szene war nicht gespeichert, daher steht eine Kopie dafür.</translation>
    </message>
    <message>
        <source>%1 was saved meanwhile, so a copy stands in.</source>
        <translation>%1 wurde inzwischen gespeichert, daher steht eine Kopie dafür.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Insert Point Here</source>
        <translation>Punkt hier einfügen</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>Marker hier hinzufügen</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Starts a path of straight lines and rounded corners, on the centres of the grid&apos;s cells.</source>
        <translation>Beginnt einen Pfad aus Geraden und runden Ecken auf den Zellmitten des Rasters.</translation>
    </message>
    <message>
        <source>Copies the selected points, markers or nodes in place. The next drag moves the copy.</source>
        <translation>Kopiert die gewählten Punkte, Marker oder Knoten an Ort und Stelle. Das nächste Ziehen verschiebt die Kopie.</translation>
    </message>
    <message>
        <source>Moves every point to the ground, plus the path&apos;s Height above, as far as its Max slope allows. It stands shapes and models there.</source>
        <translation>Setzt jeden Punkt auf den Boden plus die Höhe des Pfads darüber, soweit die maximale Steigung es erlaubt. Formen und Modelle werden auf den Boden gestellt.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>This path runs straight between cells. Set its Cell size to 0 first.</source>
        <translation>Dieser Pfad verläuft gerade zwischen Zellen. Setzen Sie zuerst seine Zellgröße auf 0.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>How far to the right of the path should the new one run? A negative distance is to its left.</source>
        <translation>Wie weit rechts vom Pfad soll der neue verlaufen? Ein negativer Abstand liegt links.</translation>
    </message>
    <message>
        <source>There is no room for a path that far inside.</source>
        <translation>So weit innen ist kein Platz für einen Pfad.</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>Ecken abrunden</translation>
    </message>
    <message>
        <source>Replaces the selected points, or all, by arcs. Drag a corner&apos;s ring to set its radius.</source>
        <translation>Ersetzt die gewählten oder alle Punkte durch Bögen. Der Ring einer Ecke stellt ihren Radius ein.</translation>
    </message>
    <message>
        <source>The path needs at least three points.</source>
        <translation>Der Pfad braucht mindestens drei Punkte.</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>Abrunden</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Puts the path on a straight line, from its first selected point to its last.</source>
        <translation>Legt den Pfad vom ersten bis zum letzten gewählten Punkt auf eine Gerade.</translation>
    </message>
    <message>
        <source>Select the two ends of a stretch first.</source>
        <translation>Wählen Sie zuerst die beiden Enden eines Abschnitts.</translation>
    </message>
    <message>
        <source>Make Arc</source>
        <translation>In Bogen umwandeln</translation>
    </message>
    <message>
        <source>Gives the path one radius, from its first selected point to its last.</source>
        <translation>Gibt dem Pfad vom ersten bis zum letzten gewählten Punkt einen festen Radius.</translation>
    </message>
    <message>
        <source>Smooth Heights</source>
        <translation>Höhen glätten</translation>
    </message>
    <message>
        <source>Evens out the bumps between the selected points, or along the whole path. Repeat it for more.</source>
        <translation>Gleicht Unebenheiten zwischen den gewählten Punkten oder im ganzen Pfad aus. Wiederholen verstärkt es.</translation>
    </message>
    <message>
        <source>Offset…</source>
        <translation>Versatz…</translation>
    </message>
    <message>
        <source>Makes a new path that runs parallel to this one.</source>
        <translation>Erzeugt einen neuen Pfad parallel zu diesem.</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 spiegeln</translation>
    </message>
    <message>
        <source>Mirrors the selection along this axis, about its own middle.</source>
        <translation>Spiegelt die Auswahl entlang dieser Achse um ihre Mitte.</translation>
    </message>
    <message>
        <source>Select something that can be moved first.</source>
        <translation>Wählen Sie zuerst etwas Bewegliches.</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>Gives the selected points or nodes the same coordinate.</source>
        <translation>Gibt den gewählten Punkten oder Knoten dieselbe Koordinate.</translation>
    </message>
    <message>
        <source>Select at least two points or nodes.</source>
        <translation>Wählen Sie mindestens zwei Punkte oder Knoten.</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>Spaces the selected points or nodes evenly along this axis.</source>
        <translation>Verteilt die gewählten Punkte oder Knoten gleichmäßig entlang dieser Achse.</translation>
    </message>
    <message>
        <source>Select at least three points or nodes.</source>
        <translation>Wählen Sie mindestens drei Punkte oder Knoten.</translation>
    </message>
    <message>
        <source>Add Smooth Points</source>
        <translation>Glatte Punkte hinzufügen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>The path curves through the points that you add.</source>
        <translation>Der Pfad läuft als Kurve durch die neuen Punkte.</translation>
    </message>
    <message>
        <source>Add Straight Lines</source>
        <translation>Geraden hinzufügen</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Straight lines join the points that you add.</source>
        <translation>Geraden verbinden die neuen Punkte.</translation>
    </message>
    <message>
        <source>Add Rounded Corners</source>
        <translation>Runde Ecken hinzufügen</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Straight lines, with an arc at each corner.</source>
        <translation>Geraden mit einem Bogen an jeder Ecke.</translation>
    </message>
    <message>
        <source>Snap to Cell Centres</source>
        <translation>An Zellmitten einrasten</translation>
    </message>
    <message>
        <source>Snap uses the middle of each cell, in place of its corners.</source>
        <translation>Rastet in der Mitte jeder Zelle ein statt an ihren Ecken.</translation>
    </message>
    <message>
        <source>This level&apos;s grid has only centres.</source>
        <translation>Das Raster dieses Levels hat nur Mitten.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Mitten</translation>
    </message>
    <message>
        <source>New Points</source>
        <translation>Neue Punkte</translation>
    </message>
    <message>
        <source>Soft selection</source>
        <translation>Weiche Auswahl</translation>
    </message>
    <message>
        <source>The points near the selected ones move with them, by less and less.</source>
        <translation>Punkte nahe den gewählten bewegen sich abgeschwächt mit.</translation>
    </message>
    <message>
        <source>Put on Path</source>
        <translation>Auf den Pfad setzen</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>A vehicle that drives along the selected path, with a camera to ride.</source>
        <translation>Ein Fahrzeug, das den gewählten Pfad entlangfährt, mit einer Kamera zum Mitfahren.</translation>
    </message>
    <message>
        <source>Select a 3D path first.</source>
        <translation>Wählen Sie zuerst einen 3D-Pfad.</translation>
    </message>
</context>
<context>
    <name>camber::AssetLoader</name>
    <message>
        <source>Generating hills</source>
        <translation>Hügel werden erzeugt</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
</context>
<context>
    <name>camber::ChannelButtons</name>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Kanal hinzufügen</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>Kanal umbenennen</translation>
    </message>
    <message>
        <source>The path needs a point first.</source>
        <translation>Der Pfad braucht zuerst einen Punkt.</translation>
    </message>
    <message>
        <source>A path has at most %1 channels.</source>
        <translation>Ein Pfad hat höchstens %1 Kanäle.</translation>
    </message>
    <message>
        <source>Gives the selected points, or all of them, a new named number.</source>
        <translation>Gibt den ausgewählten oder allen Punkten eine neue benannte Zahl.</translation>
    </message>
    <message>
        <source>Renames the channel &quot;%1&quot;.</source>
        <translation>Benennt den Kanal „%1“ um.</translation>
    </message>
    <message>
        <source>Removes the channel &quot;%1&quot;.</source>
        <translation>Entfernt den Kanal „%1“.</translation>
    </message>
    <message>
        <source>Click a cell of a channel first.</source>
        <translation>Klicken Sie zuerst auf eine Zelle eines Kanals.</translation>
    </message>
    <message>
        <source>A channel is a number that eases from point to point, for the game to read. One named fov sets the field of view of the cameras that ride the path.</source>
        <translation>Ein Kanal ist eine Zahl, die von Punkt zu Punkt weich übergeht und die das Spiel lesen kann. Ein Kanal namens fov setzt das Sichtfeld der Kameras, die auf dem Pfad fahren.</translation>
    </message>
    <message>
        <source>Channel name</source>
        <translation>Kanalname</translation>
    </message>
    <message>
        <source>The name by which the game asks for it.</source>
        <translation>Der Name, unter dem das Spiel ihn abfragt.</translation>
    </message>
</context>
<context>
    <name>camber::ColumnsDialog</name>
    <message>
        <source>Points: %1. Length: %2, in 2D.</source>
        <translation>Punkte: %1. Länge: %2, in 2D.</translation>
    </message>
    <message>
        <source>Points: %1. Length: %2 m. Heights: %3 m to %4 m. The picture is from above.</source>
        <translation>Punkte: %1. Länge: %2 m. Höhen: %3 m bis %4 m. Das Bild zeigt die Draufsicht.</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>What does each column of &quot;%1&quot; hold?</source>
        <translation>Was enthalten die Spalten von „%1“?</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of the table&apos;s lengths.</source>
        <translation>Die Einheit der Längen in der Tabelle.</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>Kilometer</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>The program whose X, Y and Z these are.</source>
        <translation>Das Programm, dessen X, Y und Z dies sind.</translation>
    </message>
    <message>
        <source>Camber and Godot: Y up</source>
        <translation>Camber und Godot: Y oben</translation>
    </message>
    <message>
        <source>Unity: Y up, left-handed</source>
        <translation>Unity: Y oben, linkshändig</translation>
    </message>
    <message>
        <source>Unreal: Z up, centimetres</source>
        <translation>Unreal: Z oben, Zentimeter</translation>
    </message>
    <message>
        <source>Blender and CAD: Z up</source>
        <translation>Blender und CAD: Z oben</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>As named</source>
        <translation>Wie benannt</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>camber::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>What scripts print, and their errors, appear here while the scene runs.</source>
        <translation>Ausgaben und Fehler von Skripten erscheinen hier, während die Szene läuft.</translation>
    </message>
    <message>
        <source>Clear the console</source>
        <translation>Konsole leeren</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>camber::CustomPropertyModel</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Ja/Nein</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Set Property Type</source>
        <translation>Eigenschaftstyp setzen</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>Eigenschaft umbenennen</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>Eigenschaft setzen</translation>
    </message>
</context>
<context>
    <name>camber::CustomPropertyTable</name>
    <message>
        <source>Its metadata is not a JSON object, so it is kept as it is.</source>
        <translation>Die Metadaten sind kein JSON-Objekt und bleiben daher unverändert.</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Add Point Property</source>
        <translation>Punkteigenschaft</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Neue Eigenschaft</translation>
    </message>
    <message>
        <source>A named value for your game, which is saved as metadata.</source>
        <translation>Ein benannter Wert für Ihr Spiel, der als Metadaten gespeichert wird.</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the property of the selected row.</source>
        <translation>Entfernt die Eigenschaft der gewählten Zeile.</translation>
    </message>
</context>
<context>
    <name>camber::ExportDialog</name>
    <message>
        <source>&amp;Update the level in place</source>
        <translation>Level direkt akt&amp;ualisieren</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>Bei jedem &amp;Speichern exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What kind of file to write.</source>
        <translation>Welche Art von Datei geschrieben wird.</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Where to write it.</source>
        <translation>Wohin sie geschrieben wird.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Chooses the folder and the name.</source>
        <translation>Wählt den Ordner und den Namen.</translation>
    </message>
    <message>
        <source>Fi&amp;le</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>To export one node and what is below it, select it first.</source>
        <translation>Um einen Knoten und alles darunter zu exportieren, wählen Sie ihn zuerst aus.</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>U&amp;mfang</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>Der Abstand zwischen Samples.</translation>
    </message>
    <message>
        <source>0 is each path&apos;s bake interval</source>
        <translation>0 ist das Backintervall des Pfads</translation>
    </message>
    <message>
        <source>T&amp;olerance</source>
        <translation>&amp;Toleranz</translation>
    </message>
    <message>
        <source>How far a polyline may be from its curve.</source>
        <translation>Wie weit eine Polylinie von ihrer Kurve abweichen darf.</translation>
    </message>
    <message>
        <source>0 is the format&apos;s default</source>
        <translation>0 ist der Standard des Formats</translation>
    </message>
    <message>
        <source>Seco&amp;nds</source>
        <translation>Se&amp;kunden</translation>
    </message>
    <message>
        <source>The length of the animation.</source>
        <translation>Die Länge der Animation.</translation>
    </message>
    <message>
        <source>0 is the longest lap or track</source>
        <translation>0 ist die längste Runde oder Spur</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Converts coordinates to those of another program.</source>
        <translation>Rechnet Koordinaten in die eines anderen Programms um.</translation>
    </message>
    <message>
        <source>Camber and Godot: Y up, metres</source>
        <translation>Camber und Godot: Y oben, Meter</translation>
    </message>
    <message>
        <source>Unity: Y up, left-handed, metres</source>
        <translation>Unity: Y oben, linkshändig, Meter</translation>
    </message>
    <message>
        <source>Unreal: Z up, left-handed, centimetres</source>
        <translation>Unreal: Z oben, linkshändig, Zentimeter</translation>
    </message>
    <message>
        <source>Blender: Z up, metres</source>
        <translation>Blender: Z oben, Meter</translation>
    </message>
    <message>
        <source>&amp;Axes</source>
        <translation>&amp;Achsen</translation>
    </message>
    <message>
        <source>Rewrites only the paths that changed, and leaves the rest of the file as it is.</source>
        <translation>Schreibt nur die geänderten Pfade neu und lässt den Rest der Datei unverändert.</translation>
    </message>
    <message>
        <source>The scene remembers this file, and writes it whenever it is saved.</source>
        <translation>Die Szene merkt sich diese Datei und schreibt sie bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>That folder does not exist.</source>
        <translation>Dieser Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>The paths in the file will be updated.</source>
        <translation>Die Pfade in der Datei werden aktualisiert.</translation>
    </message>
    <message>
        <source>The file exists, and will be replaced.</source>
        <translation>Die Datei existiert und wird ersetzt.</translation>
    </message>
    <message>
        <source>Writes the file.</source>
        <translation>Schreibt die Datei.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>With the t&amp;errain</source>
        <translation>Mit dem &amp;Gelände</translation>
    </message>
    <message>
        <source>Adds each terrain as a mesh, with its roads graded and its rivers carved.</source>
        <translation>Fügt jedes Gelände als Mesh hinzu, mit planierten Straßen und eingegrabenen Flüssen.</translation>
    </message>
    <message>
        <source>F&amp;rame rate</source>
        <translation>Bild&amp;rate</translation>
    </message>
    <message>
        <source>How many frames there are in a second.</source>
        <translation>Wie viele Bilder eine Sekunde hat.</translation>
    </message>
    <message>
        <source>0 is 30 a second</source>
        <translation>0 bedeutet 30 pro Sekunde</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Writes a camera&apos;s pose and lens for each frame.</source>
        <translation>Schreibt Lage und Objektiv einer Kamera für jedes Bild.</translation>
    </message>
    <message>
        <source>No frames</source>
        <translation>Keine Bilder</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
</context>
<context>
    <name>camber::ExportFlows</name>
    <message>
        <source>The scene was not exported.</source>
        <translation>Die Szene wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>Exportziel hinzufügen</translation>
    </message>
    <message>
        <source>The scene was saved, but not every file was exported.</source>
        <translation>Die Szene wurde gespeichert, aber nicht jede Datei wurde exportiert.</translation>
    </message>
    <message>
        <source>%1 (exists, and will change)</source>
        <translation>%1 (existiert und wird geändert)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; asks to write these files whenever it is saved:</source>
        <translation>„%1“ möchte bei jedem Speichern diese Dateien schreiben:</translation>
    </message>
    <message>
        <source>File &gt; Export Targets lists and removes them.</source>
        <translation>Unter Datei &gt; Exportziele können Sie sie ansehen und entfernen.</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>&amp;Write Them</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Export von %1</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation>Nicht exportiert.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>%1 (not written by Camber, and will be replaced)</source>
        <translation>%1 (stammt nicht von Camber und wird ersetzt)</translation>
    </message>
</context>
<context>
    <name>camber::FileFlows</name>
    <message>
        <source>Everything that Camber reads</source>
        <translation>Alles, was Camber liest</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>It holds no paths.</source>
        <translation>Sie enthält keine Pfade.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be opened.</source>
        <translation>„%1“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The scene opened, with changes.</source>
        <translation>Die Szene wurde mit Änderungen geöffnet.</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 geöffnet.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be imported.</source>
        <translation>„%1“ konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The level was saved, but cannot hold everything.</source>
        <translation>Das Level wurde gespeichert, kann aber nicht alles aufnehmen.</translation>
    </message>
    <message>
        <source>Save as a &amp;Scene…</source>
        <translation>Als &amp;Szene speichern…</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Trotzdem schließen</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>Die Szene wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your work is still open. File &gt; Save As can put it somewhere else.</source>
        <translation>Ihre Arbeit ist noch geöffnet. Mit Datei &gt; Speichern unter können Sie sie woanders ablegen.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>If it is from Unity, set the terrain&apos;s Axes to Unity.</source>
        <translation>Stammt die Datei aus Unity, stellen Sie die Achsen des Geländes auf Unity.</translation>
    </message>
    <message>
        <source>Overwrite keeps your version of these, and the rest of the other changes.</source>
        <translation>Überschreiben behält Ihre Fassung davon und die übrigen fremden Änderungen.</translation>
    </message>
    <message>
        <source>Saved %1, with the changes that another program had made</source>
        <translation>%1 gespeichert, samt den Änderungen eines anderen Programms</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been deleted. Save it again?</source>
        <translation>„%1“ wurde gelöscht. Erneut speichern?</translation>
    </message>
    <message>
        <source>What is open here is the only copy.</source>
        <translation>Was hier geöffnet ist, ist die einzige Kopie.</translation>
    </message>
    <message>
        <source>Looking for levels in %1</source>
        <translation>Level in %1 werden gesucht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no levels.</source>
        <translation>„%1“ enthält keine Level.</translation>
    </message>
    <message>
        <source>Choose the folder of a Godot project, or one with Tiled maps or LDtk projects.</source>
        <translation>Wählen Sie den Ordner eines Godot-Projekts oder einen mit Tiled-Karten oder LDtk-Projekten.</translation>
    </message>
    <message>
        <source>Open Project Folder</source>
        <translation>Projektordner öffnen</translation>
    </message>
    <message>
        <source>A 3D follower carries models and Godot scenes, and a 2D one pictures and Godot scenes.</source>
        <translation>Ein 3D-Folger trägt Modelle und Godot-Szenen, ein 2D-Folger Bilder und Godot-Szenen.</translation>
    </message>
    <message>
        <source>Carry a File</source>
        <translation>Datei tragen</translation>
    </message>
    <message>
        <source>What a follower can carry</source>
        <translation>Was ein Folger tragen kann</translation>
    </message>
</context>
<context>
    <name>camber::HeightmapDialog</name>
    <message>
        <source>&quot;%1&quot; is not square, and a RAW file does not say how wide it is. How many samples are in one row?</source>
        <translation>„%1“ ist nicht quadratisch, und eine RAW-Datei nennt ihre Breite nicht. Wie viele Samples hat eine Zeile?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in more than one way. Choose the one that looks like your ground.</source>
        <translation>„%1“ lässt sich auf mehrere Arten lesen. Wählen Sie die, die wie Ihr Gelände aussieht.</translation>
    </message>
    <message>
        <source>Import Heightmap</source>
        <translation>Höhenkarte importieren</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The samples in one row; 0 if it is square.</source>
        <translation>Die Samples einer Zeile; 0 bei einem Quadrat.</translation>
    </message>
    <message>
        <source>%1 × %2 samples, from %3 to %4.</source>
        <translation>%1 × %2 Samples, von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 × %2 samples, from %3 m to %4 m.</source>
        <translation>%1 × %2 Samples, von %3 m bis %4 m.</translation>
    </message>
</context>
<context>
    <name>camber::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>camber::Inspector</name>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>%1 (mixed)</source>
        <translation>%1 (gemischt)</translation>
    </message>
    <message>
        <source>%1 (keyed)</source>
        <translation>%1 (animiert)</translation>
    </message>
    <message>
        <source>Length %1   ·   Points: %2</source>
        <translation>Länge %1   ·   Punkte: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Markers and timing</source>
        <translation>Marker und Timing</translation>
    </message>
    <message>
        <source>Click something in the view or in the Scene panel to edit it, or start something new.</source>
        <translation>Klicken Sie in der Ansicht oder im Panel „Szene“ auf etwas, um es zu bearbeiten, oder beginnen Sie etwas Neues.</translation>
    </message>
    <message>
        <source>Something to draw on</source>
        <translation>Etwas als Untergrund</translation>
    </message>
    <message>
        <source>Something to draw</source>
        <translation>Etwas zum Zeichnen</translation>
    </message>
    <message>
        <source>An animation sets this. Changing it here sets a key at the playhead.</source>
        <translation>Eine Animation setzt dies. Eine Änderung hier setzt einen Keyframe am Abspielkopf.</translation>
    </message>
    <message>
        <source>Something to play</source>
        <translation>Etwas zum Spielen</translation>
    </message>
    <message>
        <source>Build along path</source>
        <translation>Am Pfad bauen</translation>
    </message>
    <message>
        <source>Adds a road, a fence, trees or the like to the path.</source>
        <translation>Fügt dem Pfad eine Straße, einen Zaun, Bäume oder Ähnliches hinzu.</translation>
    </message>
    <message>
        <source>Something to build</source>
        <translation>Etwas zum Bauen</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1 (skaliert)</translation>
    </message>
    <message>
        <source>Duration decides how fast it goes. This only sets its direction, and the shape of its easing.</source>
        <translation>Die Dauer bestimmt das Tempo. Dies legt nur die Richtung und die Form des Anfahrens und Bremsens fest.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
</context>
<context>
    <name>camber::KeyBar</name>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>Quartisch</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>Quintisch</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Kreisförmig</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 ein</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>%1 aus</translation>
    </message>
    <message>
        <source>%1 in and out</source>
        <translation>%1 ein und aus</translation>
    </message>
    <message>
        <source>Key time</source>
        <translation>Keyframe-Zeit</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>How the value goes from this key to the next</source>
        <translation>Wie der Wert von diesem Keyframe zum nächsten übergeht</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>Keyframe bei</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Edit Key</source>
        <translation>Keyframe bearbeiten</translation>
    </message>
</context>
<context>
    <name>camber::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>&amp;Pfad</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Console (%1)</source>
        <translation>Konsole (%1)</translation>
    </message>
    <message>
        <source>%1 Panel</source>
        <translation>Panel „%1“</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Light T&amp;heme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>&amp;Nächste Szene</translation>
    </message>
    <message>
        <source>&amp;Previous Scene</source>
        <translation>Vorherige &amp;Szene</translation>
    </message>
    <message>
        <source>%1 – Camber</source>
        <translation>%1 – Camber</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>Zeit&amp;leiste</translation>
    </message>
</context>
<context>
    <name>camber::ManualView</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>camber::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1 – Camber Manual</source>
        <translation>%1 – Camber-Handbuch</translation>
    </message>
    <message>
        <source>Camber Manual</source>
        <translation>Camber-Handbuch</translation>
    </message>
</context>
<context>
    <name>camber::MarkerModel</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Aufgehoben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>The name in the event that a follower sends on passing it.</source>
        <translation>Der Name in dem Ereignis, das ein Folger beim Passieren sendet.</translation>
    </message>
    <message>
        <source>How far along the path it is.</source>
        <translation>Wie weit entlang des Pfads er liegt.</translation>
    </message>
    <message>
        <source>The seconds for which a follower stands here.</source>
        <translation>Wie viele Sekunden ein Folger hier steht.</translation>
    </message>
    <message>
        <source>A speed limit from here to the next marker that has one. 0 lifts the limit, and an empty cell leaves it as it is.</source>
        <translation>Ein Tempolimit von hier bis zum nächsten Marker, der eines hat. 0 hebt das Limit auf, eine leere Zelle lässt es unverändert.</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Marker umbenennen</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Marker bewegen</translation>
    </message>
    <message>
        <source>Set Marker Wait</source>
        <translation>Marker-Wartezeit setzen</translation>
    </message>
    <message>
        <source>Set Marker Limit</source>
        <translation>Marker-Limit setzen</translation>
    </message>
</context>
<context>
    <name>camber::MarkerTable</name>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>A marker is a named place where followers can wait, slow down or send an event.</source>
        <translation>Ein Marker ist eine benannte Stelle, an der Folger warten, bremsen oder ein Ereignis senden können.</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>Marker data</source>
        <translation>Markerdaten</translation>
    </message>
    <message>
        <source>Text or JSON, for the game</source>
        <translation>Text oder JSON für das Spiel</translation>
    </message>
    <message>
        <source>Anything that the game should know about the selected marker.</source>
        <translation>Alles, was das Spiel über den ausgewählten Marker wissen soll.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>The path needs two points first.</source>
        <translation>Der Pfad braucht zuerst zwei Punkte.</translation>
    </message>
    <message>
        <source>Select a marker first.</source>
        <translation>Wählen Sie zuerst einen Marker aus.</translation>
    </message>
    <message>
        <source>Not kept yet. %1</source>
        <translation>Noch nicht übernommen. %1</translation>
    </message>
    <message>
        <source>Set Marker Data</source>
        <translation>Markerdaten setzen</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>The angle at which a follower stands while it waits here. You can also drag the marker&apos;s arrow.</source>
        <translation>Der Winkel, in dem ein Folger steht, während er hier wartet. Sie können auch den Pfeil des Markers ziehen.</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>Entlang des Pfads</translation>
    </message>
    <message>
        <source>Set Marker Facing</source>
        <translation>Ausrichtung des Markers setzen</translation>
    </message>
    <message>
        <source>Set Marker Target</source>
        <translation>Ziel des Markers setzen</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>What followers look at from this marker on.</source>
        <translation>Worauf Folger ab diesem Marker blicken.</translation>
    </message>
    <message>
        <source>Turn on the way here</source>
        <translation>Auf dem Weg hierher drehen</translation>
    </message>
    <message>
        <source>Otherwise a follower turns once it is here, in its Blend time.</source>
        <translation>Sonst dreht sich ein Folger erst hier, in seiner Überblendzeit.</translation>
    </message>
    <message>
        <source>Adds one at each selected point, or else where there is most room. The Marker tool puts one where you click.</source>
        <translation>Setzt einen an jeden gewählten Punkt, sonst dorthin, wo am meisten Platz ist. Das Marker-Werkzeug setzt einen an die angeklickte Stelle.</translation>
    </message>
    <message>
        <source>Deletes the selected markers.</source>
        <translation>Löscht die gewählten Marker.</translation>
    </message>
</context>
<context>
    <name>camber::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Shows the whole list.</source>
        <translation>Zeigt die ganze Liste.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>camber::PointModel</name>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Set Channel</source>
        <translation>Kanal setzen</translation>
    </message>
    <message>
        <source>%1: it eases between the points that have a value. Empty a cell to leave a point out.</source>
        <translation>%1: geht zwischen den Punkten mit einem Wert weich über. Leeren Sie eine Zelle, um einen Punkt auszulassen.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neig.</translation>
    </message>
    <message>
        <source>In X</source>
        <translation>Ein X</translation>
    </message>
    <message>
        <source>In Y</source>
        <translation>Ein Y</translation>
    </message>
    <message>
        <source>In Z</source>
        <translation>Ein Z</translation>
    </message>
    <message>
        <source>Out X</source>
        <translation>Aus X</translation>
    </message>
    <message>
        <source>Out Y</source>
        <translation>Aus Y</translation>
    </message>
    <message>
        <source>Out Z</source>
        <translation>Aus Z</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Set Point %1</source>
        <translation>Punkt: %1 setzen</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
</context>
<context>
    <name>camber::PointTable</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A channel is a named number at each point, such as a camera&apos;s field of view.</source>
        <translation>Ein Kanal ist eine benannte Zahl an jedem Punkt, etwa das Sichtfeld einer Kamera.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Griffe</translation>
    </message>
    <message>
        <source>Width and depth</source>
        <translation>Breite und Tiefe</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckradius</translation>
    </message>
    <message>
        <source>Rounds the selected corners, as far as their sides allow.</source>
        <translation>Rundet die gewählten Ecken ab, soweit ihre Seiten es erlauben.</translation>
    </message>
    <message>
        <source>Set Corner Radius</source>
        <translation>Eckradius setzen</translation>
    </message>
</context>
<context>
    <name>camber::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Making a preview</source>
        <translation>Vorschau wird erstellt</translation>
    </message>
</context>
<context>
    <name>camber::ProblemsPanel</name>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>From %1 to %2 along the path</source>
        <translation>Von %1 bis %2 entlang des Pfads</translation>
    </message>
    <message>
        <source>In the world: %1</source>
        <translation>In der Welt: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>Checking was cancelled. It starts again with the next edit.</source>
        <translation>Die Prüfung wurde abgebrochen. Sie startet mit der nächsten Änderung neu.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2. &quot;camber check&quot; lists them all.</source>
        <translation>Dies sind die ersten %1 von %2. „camber check“ listet alle auf.</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>Fehler in %1</translation>
    </message>
    <message>
        <source>Warning about %1</source>
        <translation>Warnung zu %1</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Choose where the file is now.</source>
        <translation>Wählen Sie, wo die Datei jetzt liegt.</translation>
    </message>
    <message>
        <source>Unlock the node first.</source>
        <translation>Entsperren Sie zuerst den Knoten.</translation>
    </message>
    <message>
        <source>Mends this, as one step that can be undone.</source>
        <translation>Behebt dies in einem Schritt, der sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Silence: stop checking the rule &quot;%1&quot; for this node.</source>
        <translation>Ignorieren: die Regel „%1“ für diesen Knoten nicht mehr prüfen.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is silenced.</source>
        <translation>Die Regel „%1“ wird ignoriert.</translation>
    </message>
    <message>
        <source>Unsilence</source>
        <translation>Wieder prüfen</translation>
    </message>
    <message>
        <source>Check this rule for this node again.</source>
        <translation>Diese Regel für diesen Knoten wieder prüfen.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Lua-Skripte</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>Datei suchen</translation>
    </message>
</context>
<context>
    <name>camber::ProfilePanel</name>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>Auftragen über</translation>
    </message>
    <message>
        <source>What to plot against. Time needs a follower that has a speed.</source>
        <translation>Worüber aufgetragen wird. Für die Zeit ist ein Folger mit Tempo nötig.</translation>
    </message>
    <message>
        <source>Colour Path By</source>
        <translation>Pfad färben nach</translation>
    </message>
    <message>
        <source>Colours the path in the viewport by one of these quantities.</source>
        <translation>Färbt den Pfad im Ansichtsfenster nach einer dieser Größen.</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>%1 darstellen</translation>
    </message>
</context>
<context>
    <name>camber::ProfilePlot</name>
    <message>
        <source>Profile plot</source>
        <translation>Profildiagramm</translation>
    </message>
    <message>
        <source>Hover to read the values. The wheel zooms, a drag pans, and a double-click shows the whole path.</source>
        <translation>Zeigen Sie auf das Diagramm, um Werte abzulesen. Das Mausrad zoomt, Ziehen schwenkt, ein Doppelklick zeigt den ganzen Pfad.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag a point to change its height. The wheel zooms.</source>
        <translation>Ziehen Sie einen Punkt, um seine Höhe zu ändern. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>The wheel zooms.</source>
        <translation>Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Above ground</source>
        <translation>Über Boden</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Höhe ändern</translation>
    </message>
</context>
<context>
    <name>camber::ProjectDialog</name>
    <message>
        <source>Levels in %1</source>
        <translation>Level in %1</translation>
    </message>
    <message>
        <source>Filter levels by name</source>
        <translation>Level nach Namen filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>camber::PropertyEditor</name>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, Ebene %2</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>camber::Recovery</name>
    <message>
        <source>No recovery copy could be written, so save often.</source>
        <translation>Es konnte keine Sicherungskopie geschrieben werden. Speichern Sie daher oft.</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Camber was closed with unsaved changes. Recover them?</source>
        <translation>Camber wurde mit ungespeicherten Änderungen beendet. Wiederherstellen?</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again next time.</source>
        <translation>Wenn Sie abbrechen, werden sie beim nächsten Mal erneut angeboten.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
    <message>
        <source>A scene could not be recovered. Its copy has been kept.</source>
        <translation>Eine Szene konnte nicht wiederhergestellt werden. Ihre Kopie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Recover Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>camber::ScenePanel</name>
    <message>
        <source>Add Node</source>
        <translation>Neuer Knoten</translation>
    </message>
    <message>
        <source>Add a path, a follower, a terrain or any other node</source>
        <translation>Pfad, Folger, Gelände oder einen anderen Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter nodes by name or type</source>
        <translation>Knoten nach Name oder Typ filtern</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
</context>
<context>
    <name>camber::SceneTabs</name>
    <message>
        <source>Open scenes</source>
        <translation>Offene Szenen</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>The panels still work, and so do the info, sample and simulate commands.</source>
        <translation>Die Panels funktionieren weiterhin, ebenso die Befehle info, sample und simulate.</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>camber::SceneWatcher</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and cannot be read. You still have the scene as it was.</source>
        <translation>%1 wurde auf dem Datenträger geändert und ist nicht lesbar. Sie haben die Szene noch im bisherigen Stand.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>Reloaded %1, and kept your changes</source>
        <translation>%1 neu geladen, Ihre Änderungen bleiben erhalten</translation>
    </message>
    <message>
        <source>All other changes are kept either way, and Undo brings yours back.</source>
        <translation>Alle anderen Änderungen bleiben in jedem Fall erhalten, und Rückgängig holt Ihre zurück.</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>&amp;Andere übernehmen</translation>
    </message>
</context>
<context>
    <name>camber::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>Pick an action, click the field and press the keys.</source>
        <translation>Wählen Sie eine Aktion, klicken Sie ins Feld und drücken Sie die Tasten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had those keys, and has lost them.</source>
        <translation>„%1“ hatte dieses Kürzel und hat es nun verloren.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>camber::StartPage</name>
    <message>
        <source>Draw the paths that things move along.</source>
        <translation>Zeichnen Sie die Pfade, auf denen sich Dinge bewegen.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>You can also drop a scene, a heightmap, a level or a picture here.</source>
        <translation>Sie können auch eine Szene, eine Höhenkarte, ein Level oder ein Bild hier ablegen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>camber::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>camber::TargetsDialog</name>
    <message>
        <source>Export Targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>Export targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Exports a file, and remembers it.</source>
        <translation>Exportiert eine Datei und merkt sie sich.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Stops writing the selected files. They are not deleted.</source>
        <translation>Schreibt die ausgewählten Dateien nicht mehr. Sie werden nicht gelöscht.</translation>
    </message>
    <message>
        <source>&amp;Export Now</source>
        <translation>&amp;Jetzt exportieren</translation>
    </message>
    <message>
        <source>Writes them all, without saving the scene.</source>
        <translation>Schreibt alle, ohne die Szene zu speichern.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Closes this list.</source>
        <translation>Schließt diese Liste.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>None yet. Add a file, and saving this scene will update your game.</source>
        <translation>Noch keine. Fügen Sie eine Datei hinzu, dann aktualisiert das Speichern dieser Szene Ihr Spiel.</translation>
    </message>
    <message>
        <source>These files are written whenever the scene is saved.</source>
        <translation>Diese Dateien werden bei jedem Speichern der Szene geschrieben.</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>Exportziel entfernen</translation>
    </message>
</context>
<context>
    <name>camber::TerrainGrader</name>
    <message>
        <source>Grading the terrain</source>
        <translation>Gelände wird planiert</translation>
    </message>
</context>
<context>
    <name>camber::TimelinePanel</name>
    <message>
        <source>Add Key</source>
        <translation>Neuer Keyframe</translation>
    </message>
    <message>
        <source>The time that is shown</source>
        <translation>Der angezeigte Zeitpunkt</translation>
    </message>
    <message>
        <source>How much time the Timeline shows. Ctrl+wheel changes it too.</source>
        <translation>Wie viel Zeit die Zeitleiste zeigt. Auch mit Strg+Mausrad änderbar.</translation>
    </message>
    <message>
        <source>How fast time runs</source>
        <translation>Wie schnell die Zeit läuft</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translation>Neue Spur</translation>
    </message>
    <message>
        <source>Animate a property of the selected node</source>
        <translation>Eine Eigenschaft des ausgewählten Knotens animieren</translation>
    </message>
    <message>
        <source>Click a track first.</source>
        <translation>Klicken Sie zuerst auf eine Spur.</translation>
    </message>
    <message>
        <source>Add a key at the playhead. A double-click on a track does so too.</source>
        <translation>Einen Keyframe am Abspielkopf hinzufügen. Das geht auch per Doppelklick auf eine Spur.</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>Keyframe löschen</translation>
    </message>
    <message>
        <source>First select the node to animate</source>
        <translation>Wählen Sie zuerst den zu animierenden Knoten aus</translation>
    </message>
</context>
<context>
    <name>camber::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and Right move the playhead, Up and Down choose a track, and Ctrl with Left or Right chooses a key.</source>
        <translation>Links und Rechts bewegen den Abspielkopf, Auf und Ab wählen eine Spur, Strg mit Links oder Rechts wählt einen Keyframe.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Drag here to see the scene at any time. Followers and animation tracks each get a lane.</source>
        <translation>Ziehen Sie hier, um die Szene zu jedem Zeitpunkt zu sehen. Folger und Animationsspuren erhalten je eine Bahn.</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Keyframe bewegen</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Set Marker Wait</source>
        <translation>Wartezeit des Markers setzen</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Marker verschieben</translation>
    </message>
</context>
<context>
    <name>camber::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>The step for moves</source>
        <translation>Die Schrittweite für Bewegungen</translation>
    </message>
    <message>
        <source>The step for angles</source>
        <translation>Die Schrittweite für Winkel</translation>
    </message>
</context>
<context>
    <name>camber::ToolOptions</name>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The radius of new rounded corners.</source>
        <translation>Der Radius neuer runder Ecken.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far along the path soft selection reaches. The wheel changes it during a drag.</source>
        <translation>Wie weit die weiche Auswahl am Pfad entlang reicht. Das Mausrad ändert es beim Ziehen.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>camber::Tools</name>
    <message>
        <source>Paused · %1 s</source>
        <translation>Pause · %1 s</translation>
    </message>
    <message>
        <source>Playing · %1 s</source>
        <translation>Spiel · %1 s</translation>
    </message>
    <message>
        <source>Riding · %1 s</source>
        <translation>Fahrt · %1 s</translation>
    </message>
    <message>
        <source>Simulating · %1 s</source>
        <translation>Simulation · %1 s</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Turn On Up Vectors</source>
        <translation>Oben-Vektoren einschalten</translation>
    </message>
    <message>
        <source>Use Physics Step</source>
        <translation>Physikschritt nutzen</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Clear Look At</source>
        <translation>Blickziel entfernen</translation>
    </message>
    <message>
        <source>Make Oriented</source>
        <translation>Auf „Orientiert“</translation>
    </message>
    <message>
        <source>Align Handles</source>
        <translation>Griffe ausrichten</translation>
    </message>
    <message>
        <source>Merge Points</source>
        <translation>Punkte vereinen</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Pfad schließen</translation>
    </message>
    <message>
        <source>Apply Scale</source>
        <translation>Skalierung anwenden</translation>
    </message>
    <message>
        <source>Lift Clear</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Eingraben</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Flow Downhill</source>
        <translation>Bergab fließen</translation>
    </message>
    <message>
        <source>Silence %1</source>
        <translation>%1 ignorieren</translation>
    </message>
    <message>
        <source>Unsilence %1</source>
        <translation>%1 wieder prüfen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Banks up to %1.</source>
        <translation>Schräglage bis zu %1.</translation>
    </message>
    <message>
        <source>Still leans by up to %1, at %2.</source>
        <translation>Noch bis zu %1 Schräglage, bei %2.</translation>
    </message>
    <message>
        <source>Misses its aim by up to %1, at %2.</source>
        <translation>Verfehlt das Ziel um bis zu %1, bei %2.</translation>
    </message>
    <message>
        <source>Level to within %1.</source>
        <translation>Waagerecht bis auf %1.</translation>
    </message>
    <message>
        <source>Right to within %1.</source>
        <translation>Genau bis auf %1.</translation>
    </message>
    <message>
        <source>For %1 it would need more than %2.</source>
        <translation>Auf %1 wären mehr als %2 nötig.</translation>
    </message>
    <message>
        <source>For %1 it is too steep, or upside down.</source>
        <translation>Auf %1 ist der Pfad zu steil oder kopfüber.</translation>
    </message>
    <message>
        <source>Points added: %1.</source>
        <translation>Hinzugefügte Punkte: %1.</translation>
    </message>
    <message>
        <source>This is for XYZ followers, not Oriented ones.</source>
        <translation>Dies gilt für XYZ-Folger, nicht für orientierte.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Rounded Rectangle</source>
        <translation>Abgerundetes Rechteck</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Create Camera Rail</source>
        <translation>Kameraschiene erstellen</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Create River</source>
        <translation>Fluss erstellen</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Elternknoten ändern</translation>
    </message>
    <message>
        <source>Delete Node</source>
        <translation>Knoten löschen</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>Knoten löschen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open Path</source>
        <translation>Pfad öffnen</translation>
    </message>
    <message>
        <source>Close Path</source>
        <translation>Pfad schließen</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>Pfad umkehren</translation>
    </message>
    <message>
        <source>Stop Carving</source>
        <translation>Nicht mehr eingraben</translation>
    </message>
    <message>
        <source>Make Corner</source>
        <translation>Zur Ecke machen</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Set Handle Mode</source>
        <translation>Griffmodus setzen</translation>
    </message>
    <message>
        <source>Reset Tilt</source>
        <translation>Neigung zurücksetzen</translation>
    </message>
    <message>
        <source>Fit to Ground</source>
        <translation>An Boden anpassen</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>Drapieren</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>Unterteilen</translation>
    </message>
    <message>
        <source>Make First Point</source>
        <translation>Zum ersten Punkt machen</translation>
    </message>
    <message>
        <source>Split Path</source>
        <translation>Pfad teilen</translation>
    </message>
    <message>
        <source>Join Paths</source>
        <translation>Pfade verbinden</translation>
    </message>
    <message>
        <source>Convert to Path</source>
        <translation>In Pfad umwandeln</translation>
    </message>
    <message>
        <source>Create Lift</source>
        <translation>Lift erstellen</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lift</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Kabine</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Create Patrol</source>
        <translation>Patrouille erstellen</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Create Player</source>
        <translation>Spieler erstellen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translation>Neue Spur</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Neuer Keyframe</translation>
    </message>
    <message>
        <source>Delete Track</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Keyframe löschen</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Griff bewegen</translation>
    </message>
    <message>
        <source>Shift: this handle alone | X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Umschalt: nur dieser Griff | X, Y, Z: Achse fixieren | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Pull Handles</source>
        <translation>Griffe herausziehen</translation>
    </message>
    <message>
        <source>Drag: pull out handles | X, Y, Z: lock an axis | Esc: cancel</source>
        <translation>Ziehen: Griffe herausziehen | X, Y, Z: Achse fixieren | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Bend Segment</source>
        <translation>Segment biegen</translation>
    </message>
    <message>
        <source>X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y, Z: Achse fixieren | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Digits: type the tilt | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Ziffern: Neigung eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Set Depth</source>
        <translation>Tiefe setzen</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>Breite setzen</translation>
    </message>
    <message>
        <source>Digits: type the size | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Ziffern: Größe eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Digits: type how far to move it | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Ziffern: Verschiebung eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Marker bewegen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>Punkt drehen</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>Punkte drehen</translation>
    </message>
    <message>
        <source>Rotate Node</source>
        <translation>Knoten drehen</translation>
    </message>
    <message>
        <source>Rotate Nodes</source>
        <translation>Knoten drehen</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>Punkt skalieren</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>Punkte skalieren</translation>
    </message>
    <message>
        <source>Scale Node</source>
        <translation>Knoten skalieren</translation>
    </message>
    <message>
        <source>Scale Nodes</source>
        <translation>Knoten skalieren</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt bewegen</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Punkte bewegen</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>Knoten bewegen</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Knoten bewegen</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>X, Y: lock an axis | Digits: type a distance | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y: Achse fixieren | Ziffern: Distanz eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Alt: up and down | X, Y, Z: lock an axis | Digits: type a distance | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Alt: auf und ab | X, Y, Z: Achse fixieren | Ziffern: Distanz eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Digits: type an angle | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Ziffern: Winkel eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>X, Y, Z: one axis | Digits: type a factor | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y, Z: eine Achse | Ziffern: Faktor eingeben | Strg: Einrasten an/aus | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Shift: add to the selection | Esc: cancel</source>
        <translation>Umschalt: Auswahl erweitern | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Release: fit a curve | End at the start: close it | Esc: cancel</source>
        <translation>Loslassen: Kurve anpassen | Am Anfang enden: schließen | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Schräglage</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>G-force</source>
        <translation>g-Kraft</translation>
    </message>
    <message>
        <source>The height in the world, and the ground beneath.</source>
        <translation>Die Höhe in der Welt und der Boden darunter.</translation>
    </message>
    <message>
        <source>The angle at which the path climbs or falls.</source>
        <translation>Der Winkel, in dem der Pfad steigt oder fällt.</translation>
    </message>
    <message>
        <source>The radius of the turn. Less is tighter.</source>
        <translation>Der Kurvenradius. Kleiner ist enger.</translation>
    </message>
    <message>
        <source>The true roll against level. It is positive with the right side down.</source>
        <translation>Der tatsächliche Rollwinkel zur Waagerechten. Er ist positiv, wenn die rechte Seite unten ist.</translation>
    </message>
    <message>
        <source>The follower&apos;s planned speed.</source>
        <translation>Das geplante Tempo des Folgers.</translation>
    </message>
    <message>
        <source>The load that a rider of the follower feels.</source>
        <translation>Die Last, die ein Mitfahrer des Folgers spürt.</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>Select a path to see its profile.</source>
        <translation>Wählen Sie einen Pfad aus, um sein Profil zu sehen.</translation>
    </message>
    <message>
        <source>The path has no length yet.</source>
        <translation>Der Pfad hat noch keine Länge.</translation>
    </message>
    <message>
        <source>A 2D path has no bank.</source>
        <translation>Ein 2D-Pfad hat keine Schräglage.</translation>
    </message>
    <message>
        <source>This needs a follower that has a speed.</source>
        <translation>Dafür ist ein Folger mit Tempo nötig.</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Esc: back to the editor&apos;s view</source>
        <translation>Esc: zurück zur Editoransicht</translation>
    </message>
    <message>
        <source>W, A, S, D: fly | Q, E: down and up | Shift: faster</source>
        <translation>W, A, S, D: fliegen | Q, E: ab und auf | Umschalt: schneller</translation>
    </message>
    <message>
        <source>Click an axis: look along it | Drag: orbit</source>
        <translation>Klick auf Achse: entlangblicken | Ziehen: umkreisen</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>%1 s warten</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>limit %1/s</source>
        <translation>Limit %1/s</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>A channel needs a name.</source>
        <translation>Ein Kanal braucht einen Namen.</translation>
    </message>
    <message>
        <source>This path already has a channel of that name.</source>
        <translation>Dieser Pfad hat schon einen Kanal dieses Namens.</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Kanal hinzufügen</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>Kanal umbenennen</translation>
    </message>
    <message>
        <source>Remove Channel</source>
        <translation>Kanal entfernen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>Ziehen: bewegen</translation>
    </message>
    <message>
        <source>Alt+drag: up and down</source>
        <translation>Alt+Ziehen: auf und ab</translation>
    </message>
    <message>
        <source>Alt+click: delete</source>
        <translation>Alt+Klick: löschen</translation>
    </message>
    <message>
        <source>Ctrl+drag: pull handles</source>
        <translation>Strg+Ziehen: Griffe herausziehen</translation>
    </message>
    <message>
        <source>Double-click: corner or smooth</source>
        <translation>Doppelklick: Ecke oder glatt</translation>
    </message>
    <message>
        <source>Shift+click: select more</source>
        <translation>Umschalt+Klick: mehr auswählen</translation>
    </message>
    <message>
        <source>Alt+drag: orbit | Space+drag: pan | Wheel: zoom</source>
        <translation>Alt+Ziehen: umkreisen | Leertaste+Ziehen: schwenken | Mausrad: zoomen</translation>
    </message>
    <message>
        <source>Right drag: pan | Wheel: zoom</source>
        <translation>Rechts ziehen: schwenken | Mausrad: zoomen</translation>
    </message>
    <message>
        <source>This path is hidden or locked. Show or unlock it in the Scene panel.</source>
        <translation>Dieser Pfad ist ausgeblendet oder gesperrt. Ändern Sie das im Panel „Szene“.</translation>
    </message>
    <message>
        <source>Click: select a path to edit</source>
        <translation>Klick: Pfad zum Bearbeiten auswählen</translation>
    </message>
    <message>
        <source>Click: select | Space+drag: pan | Wheel: zoom | Home: frame everything</source>
        <translation>Klick: auswählen | Leertaste+Ziehen: schwenken | Mausrad: zoomen | Pos1: alles einpassen</translation>
    </message>
    <message>
        <source>Click: close the path</source>
        <translation>Klick: Pfad schließen</translation>
    </message>
    <message>
        <source>Click: add a point | Click the other end: close the path | Esc: finish</source>
        <translation>Klick: Punkt hinzufügen | Klick aufs andere Ende: Pfad schließen | Esc: fertig</translation>
    </message>
    <message>
        <source>Click: add a point | Drag: add and shape it | Esc: finish</source>
        <translation>Klick: Punkt hinzufügen | Ziehen: hinzufügen und formen | Esc: fertig</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>Klick: Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Click: insert a point | Drag: insert and move it</source>
        <translation>Klick: Punkt einfügen | Ziehen: einfügen und bewegen</translation>
    </message>
    <message>
        <source>Click the curve: insert a point | Esc: finish</source>
        <translation>Klick auf Kurve: Punkt einfügen | Esc: fertig</translation>
    </message>
    <message>
        <source>Click: add a marker | Drag: add and slide it | Esc: finish</source>
        <translation>Klick: Marker setzen | Ziehen: setzen und verschieben | Esc: fertig</translation>
    </message>
    <message>
        <source>Click the curve: add a marker | Esc: finish</source>
        <translation>Klick auf Kurve: Marker setzen | Esc: fertig</translation>
    </message>
    <message>
        <source>Click: delete this marker | Esc: finish</source>
        <translation>Klick: diesen Marker löschen | Esc: fertig</translation>
    </message>
    <message>
        <source>Click a point: delete it | Esc: finish</source>
        <translation>Klick auf Punkt: löschen | Esc: fertig</translation>
    </message>
    <message>
        <source>Drag: draw freehand | Esc: finish</source>
        <translation>Ziehen: freihand zeichnen | Esc: fertig</translation>
    </message>
    <message>
        <source>Drag: shape the curve | Shift+drag: this handle alone</source>
        <translation>Ziehen: Kurve formen | Umschalt+Ziehen: nur dieser Griff</translation>
    </message>
    <message>
        <source>Drag: tilt | Ctrl: toggle snap</source>
        <translation>Ziehen: neigen | Strg: Einrasten an/aus</translation>
    </message>
    <message>
        <source>Drag: set the width</source>
        <translation>Ziehen: Breite setzen</translation>
    </message>
    <message>
        <source>Drag: set the depth</source>
        <translation>Ziehen: Tiefe setzen</translation>
    </message>
    <message>
        <source>Drag: bend | Double-click: insert a point</source>
        <translation>Ziehen: biegen | Doppelklick: Punkt einfügen</translation>
    </message>
    <message>
        <source>Double-click: insert a point</source>
        <translation>Doppelklick: Punkt einfügen</translation>
    </message>
    <message>
        <source>Click: select | Shift+click: select more</source>
        <translation>Klick: auswählen | Umschalt+Klick: mehr auswählen</translation>
    </message>
    <message>
        <source>Drag: rotate</source>
        <translation>Ziehen: drehen</translation>
    </message>
    <message>
        <source>Drag: scale</source>
        <translation>Ziehen: skalieren</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>Breite %1</translation>
    </message>
    <message>
        <source>Tilt %1 · bank %2</source>
        <translation>Neigung %1 · Schräglage %2</translation>
    </message>
    <message>
        <source>Tilt %1</source>
        <translation>Neigung %1</translation>
    </message>
    <message>
        <source>Starts here</source>
        <translation>Startet hier</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Dim Level</source>
        <translation>Level abdunkeln</translation>
    </message>
    <message>
        <source>Brighten Level</source>
        <translation>Level aufhellen</translation>
    </message>
    <message>
        <source>Route Around Walls</source>
        <translation>Um Wände führen</translation>
    </message>
    <message>
        <source>Click: start the route | Esc: finish</source>
        <translation>Klick: Route beginnen | Esc: beenden</translation>
    </message>
    <message>
        <source>Click: go there around the walls | Esc: finish</source>
        <translation>Klick: um die Wände dorthin | Esc: beenden</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>Randsteine</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Leitwände</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Schienen</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>Flansche</translation>
    </message>
    <message>
        <source>Flange</source>
        <translation>Flansch</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Fichte</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Select an unlocked path first.</source>
        <translation>Wählen Sie zuerst einen nicht gesperrten Pfad.</translation>
    </message>
    <message>
        <source>This needs a 3D path.</source>
        <translation>Dafür ist ein 3D-Pfad nötig.</translation>
    </message>
    <message>
        <source>This needs a closed path.</source>
        <translation>Dafür ist ein geschlossener Pfad nötig.</translation>
    </message>
    <message>
        <source>This needs a road that grades the terrain.</source>
        <translation>Dafür ist eine Straße nötig, die das Gelände planiert.</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>%1 bauen</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Karosserie</translation>
    </message>
    <message>
        <source>Cabin</source>
        <translation>Kabine</translation>
    </message>
    <message>
        <source>Race Track</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Tree Line</source>
        <translation>Baumreihe</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Anfang verschieben</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>Drag: slide this end along the path</source>
        <translation>Ziehen: dieses Ende entlang des Pfads verschieben</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Piloting %1 · %2 · Views: %3. Fly to the next, and press K.</source>
        <translation>Steuere %1 · %2 · Ansichten: %3. Zur nächsten fliegen und K drücken.</translation>
    </message>
    <message>
        <source>Piloting %1 · %2</source>
        <translation>Steuere %1 · %2</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>Blick durch %1</translation>
    </message>
    <message>
        <source>Pilot Camera</source>
        <translation>Kamera steuern</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (angeheftet)</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>Gespiegelte Kopie</translation>
    </message>
    <message>
        <source>Linked Copy</source>
        <translation>Verknüpfte Kopie</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Posten %1</translation>
    </message>
    <message>
        <source>Create Guard</source>
        <translation>Wache erstellen</translation>
    </message>
    <message>
        <source>Visor</source>
        <translation>Visier</translation>
    </message>
    <message>
        <source>Create Wave</source>
        <translation>Welle erstellen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Create Camera Shot</source>
        <translation>Kameraeinstellung erstellen</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>Dolly</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Blend to Camera</source>
        <translation>Zur Kamera überblenden</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translation>Zur Kamera schneiden</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Ease Start and Stop</source>
        <translation>Sanft anfahren und halten</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keyframes löschen</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keyframes einfügen</translation>
    </message>
    <message>
        <source>Set Marker Facing</source>
        <translation>Ausrichtung des Markers setzen</translation>
    </message>
    <message>
        <source>Drag: set where a follower faces while it waits here</source>
        <translation>Ziehen: festlegen, wohin ein Folger beim Warten blickt</translation>
    </message>
    <message>
        <source>Drag: orbit | Right drag: look and fly | Ctrl+wheel: lens | Esc: finish</source>
        <translation>Ziehen: umkreisen | Rechts ziehen: umsehen und fliegen | Strg+Mausrad: Objektiv | Esc: beenden</translation>
    </message>
    <message>
        <source>K: add this view to the shot</source>
        <translation>K: diese Ansicht zur Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>look at %1</source>
        <translation>Blick auf %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Align Branch</source>
        <translation>Abzweig ausrichten</translation>
    </message>
    <message>
        <source>Find Route Again</source>
        <translation>Route neu suchen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Folger</translation>
    </message>
    <message>
        <source>Link Where They Meet</source>
        <translation>An Treffpunkten verbinden</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verbindung lösen</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>Halt hinzufügen</translation>
    </message>
    <message>
        <source>Create Route</source>
        <translation>Route erstellen</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a place on a route</comment>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Link to %1 · Shift: do not</source>
        <translation>Mit %1 verbinden · Umschalt: nicht</translation>
    </message>
    <message>
        <source>Add Linked Point</source>
        <translation>Verbundenen Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Link Point</source>
        <translation>Punkt verbinden</translation>
    </message>
    <message>
        <source>Drag a numbered stop: change the route</source>
        <translation>Nummerierten Halt ziehen: Route ändern</translation>
    </message>
    <message>
        <source>Click a path: go there next | Esc: finish</source>
        <translation>Pfad anklicken: als Nächstes dorthin | Esc: beenden</translation>
    </message>
    <message>
        <source>Click a path: start the route there | Esc: cancel</source>
        <translation>Pfad anklicken: Route dort beginnen | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: add a point that is linked to this path | Shift+click: add one that is not</source>
        <translation>Klick: mit diesem Pfad verbundenen Punkt hinzufügen | Umschalt+Klick: unverbundenen hinzufügen</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>Ecken abrunden</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Make Arc</source>
        <translation>In Bogen umwandeln</translation>
    </message>
    <message>
        <source>Smooth Heights</source>
        <translation>Höhen glätten</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Delete Markers</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>Set Corner Radius</source>
        <translation>Eckradius setzen</translation>
    </message>
    <message>
        <source>Digits: type the radius | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Ziffern: Radius eingeben | Strg: Einrasten umschalten | Esc: abbrechen</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Drag: box-select points | Ctrl+click: add a point | Right-click: menu</source>
        <translation>Ziehen: Punkte im Rahmen wählen | Strg+Klick: Punkt hinzufügen | Rechtsklick: Menü</translation>
    </message>
    <message>
        <source>Wheel: falloff</source>
        <translation>Mausrad: Reichweite</translation>
    </message>
    <message>
        <source>Drag: move the copy | Arrow keys: nudge it</source>
        <translation>Ziehen: Kopie verschieben | Pfeiltasten: schrittweise</translation>
    </message>
    <message>
        <source>Drag: move the corner | Click: show its radius | Double-click: make it sharp</source>
        <translation>Ziehen: Ecke verschieben | Klick: Radius zeigen | Doppelklick: spitz machen</translation>
    </message>
    <message>
        <source>Drag: set the radius of the selected corners</source>
        <translation>Ziehen: Radius der gewählten Ecken einstellen</translation>
    </message>
    <message>
        <source>Click: select the marker | Shift+click: select more | Drag: slide it along the curve</source>
        <translation>Klick: Marker wählen | Umschalt+Klick: weitere wählen | Ziehen: an der Kurve verschieben</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise verschieben</translation>
    </message>
    <message>
        <source>A, D: walk | Space: jump</source>
        <translation>A, D: laufen | Leertaste: springen</translation>
    </message>
    <message>
        <source>W, A, S, D: walk | Q, E: turn | Space: jump</source>
        <translation>W, A, S, D: laufen | Q, E: drehen | Leertaste: springen</translation>
    </message>
    <message>
        <source>Shift+F7: paths and shapes | F4: next camera | Esc: stop</source>
        <translation>Umschalt+F7: Pfade und Formen | F4: nächste Kamera | Esc: stoppen</translation>
    </message>
</context>
<context>
    <name>camber::TripLabel</name>
    <message>
        <source>From end to end, waits included. A lap is at full pace, not from a standing start. The green ticks on the path are a second apart.</source>
        <translation>Von Ende zu Ende, samt Wartezeiten. Eine Runde gilt bei vollem Tempo, nicht aus dem Stand. Die grünen Striche auf dem Pfad liegen eine Sekunde auseinander.</translation>
    </message>
    <message>
        <source>%1 has nowhere to go yet.</source>
        <translation>%1 hat noch keine Strecke.</translation>
    </message>
    <message>
        <source>%1 has no speed of its own.</source>
        <translation>%1 hat kein eigenes Tempo.</translation>
    </message>
    <message>
        <source>%1: lap %2 s   ·   mean %3/s</source>
        <translation>%1: Runde %2 s   ·   Ø %3/s</translation>
    </message>
    <message>
        <source>%1: trip %2 s   ·   mean %3/s</source>
        <translation>%1: Fahrt %2 s   ·   Ø %3/s</translation>
    </message>
    <message>
        <source>%1 goes where its keys say.</source>
        <translation>%1 folgt seinen Keyframes.</translation>
    </message>
</context>
<context>
    <name>camber::ViewportWidget</name>
    <message>
        <source>Viewport</source>
        <translation>Ansichtsfenster</translation>
    </message>
</context>
<context>
    <name>camber::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>That change was not made. %1</source>
        <translation>Diese Änderung wurde nicht vorgenommen. %1</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (gelöscht)</translation>
    </message>
    <message>
        <source>No way keeps clear of the walls, which are shaded red. Check both ends, or lower Min clearance.</source>
        <translation>Kein Weg hält Abstand zu den rot markierten Wänden. Prüfen Sie beide Enden oder verringern Sie den Mindestabstand.</translation>
    </message>
</context>
</TS>
