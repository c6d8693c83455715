<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Column</name>
    <message>
        <source>Not used</source>
        <translation>使用しない</translation>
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
        <translation>東距</translation>
    </message>
    <message>
        <source>Northing</source>
        <translation>北距</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>標高</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>Tilt (°)</source>
        <translation>チルト (°)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Path name</source>
        <translation>パス名</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Lists the problems of scenes, and fails if one is an error.</source>
        <translation>シーンの問題を一覧表示し、エラーがあれば失敗します。</translation>
    </message>
    <message>
        <source>Give only one of --open and --closed.</source>
        <translation>--open と --closed はどちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>--plane takes xy or xz, not &quot;%1&quot;.</source>
        <translation>--plane には「%1」ではなく xy か xz を指定してください。</translation>
    </message>
    <message>
        <source>Give exactly one FILE. See --help.</source>
        <translation>FILE を1つだけ指定してください。--help を参照してください。</translation>
    </message>
    <message>
        <source>--%1 would overwrite the file that is being read.</source>
        <translation>--%1 は読み込み中のファイルを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 には「%4」ではなく%2～%3の数値を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes numbers with commas between them, not &quot;%2&quot;.</source>
        <translation>%1 には「%2」ではなくカンマ区切りの数値を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes a size such as 1280x720, at most %2 a side, not &quot;%3&quot;.</source>
        <translation>%1 には「%3」ではなく 1280x720 のようなサイズ(1辺%2以下)を指定してください。</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>エディターを開きます。</translation>
    </message>
    <message>
        <source>Prints definitions of the Lua calls for the Lua language server.</source>
        <translation>Lua言語サーバー用にLua関数の定義を出力します。</translation>
    </message>
    <message>
        <source>There is no display, and Xvfb, which would stand in for one, is not installed. On Debian or Ubuntu: apt-get install xvfb libgl1-mesa-dri</source>
        <translation>ディスプレイがなく、代わりとなるXvfbもインストールされていません。DebianまたはUbuntuの場合: apt-get install xvfb libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>Xvfb cannot be started, because no temporary file can be written.</source>
        <translation>一時ファイルを書き込めないため、Xvfbを起動できません。</translation>
    </message>
    <message>
        <source>Xvfb did not start: %1</source>
        <translation>Xvfbが起動しませんでした: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path.</source>
        <translation>「%1」はパスではありません。</translation>
    </message>
    <message>
        <source>The scene has no path.</source>
        <translation>シーンにパスがありません。</translation>
    </message>
    <message>
        <source>The scene has %1 paths. Choose one with --node: %2.</source>
        <translation>シーンにパスが%1本あります。--node で1つ選んでください: %2。</translation>
    </message>
    <message>
        <source>A step of %1 would give more than the limit of %2 samples.</source>
        <translation>間隔%1ではサンプル数が上限の%2を超えます。</translation>
    </message>
    <message>
        <source>--near takes %1 numbers for a %1D path, not &quot;%2&quot;.</source>
        <translation>%1Dパスの --near には「%2」ではなく%1個の数値を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no points.</source>
        <translation>「%1」にはポイントがありません。</translation>
    </message>
    <message>
        <source>Prints places along a path, in world space.</source>
        <translation>パス上の位置をワールド空間で出力します。</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of scene files.</source>
        <translation>シーンファイルのJSON Schemaを出力します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a camera.</source>
        <translation>「%1」はカメラではありません。</translation>
    </message>
    <message>
        <source>The scene has no camera.</source>
        <translation>シーンにカメラがありません。</translation>
    </message>
    <message>
        <source>The scene has no camera on a follower to ride.</source>
        <translation>ライドに使えるフォロワー上のカメラがシーンにありません。</translation>
    </message>
    <message>
        <source>Draws pictures of scenes.</source>
        <translation>シーンの画像を描画します。</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 steps.</source>
        <translation>上限の%1ステップを超えています。</translation>
    </message>
    <message>
        <source>Runs a scene and its scripts, and prints where every node ends up.</source>
        <translation>シーンとスクリプトを実行し、各ノードの最終位置を出力します。</translation>
    </message>
    <message>
        <source>Reads a file and writes it in another format.</source>
        <translation>ファイルを読み込み、別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Writes the export targets that scenes remember.</source>
        <translation>シーンに登録されたエクスポート先に書き出します。</translation>
    </message>
    <message>
        <source>--shard takes K/N, with K from 1 to N, not &quot;%1&quot;.</source>
        <translation>--shard には「%1」ではなく K/N (K は1～N)を指定してください。</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, with a name of letters, digits and _, not &quot;%1&quot;.</source>
        <translation>--set には「%1」ではなく NAME=VALUE (名前は英数字と _)を指定してください。</translation>
    </message>
    <message>
        <source>%1 and %2 would share their baselines. Rename one.</source>
        <translation>%1 と %2 のベースラインが重複します。一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>Drives the real window from scripts, and checks what they expect.</source>
        <translation>スクリプトで実際のウィンドウを操作し、期待される結果を確認します。</translation>
    </message>
    <message>
        <source>The scene has no node &quot;%1&quot;.</source>
        <translation>シーンにノード「%1」がありません。</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;. Give its path, such as &quot;%2&quot;.</source>
        <translation>「%1」という名前のノードが複数あります。「%2」のようにノードパスを指定してください。</translation>
    </message>
    <message>
        <source>Lists a file&apos;s paths, terrains, meshes, repeats and level.</source>
        <translation>ファイルのパス、地形、メッシュ、リピート、レベルを一覧表示します。</translation>
    </message>
    <message>
        <source>--%1 takes X,Y or X,Y,Z within ±%2, not &quot;%3&quot;.</source>
        <translation>--%1 には ±%2 以内の X,Y または X,Y,Z を指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>Prints the shortest way along linked paths.</source>
        <translation>接続されたパスに沿った最短の道順を表示します。</translation>
    </message>
    <message>
        <source>This folder holds no file that the command takes.</source>
        <translation>このフォルダーには、このコマンドが扱えるファイルがありません。</translation>
    </message>
    <message>
        <source>Give at least one FILE. See --help.</source>
        <translation>FILE を 1 つ以上指定してください。--help を参照してください。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>CSV holds only samples: no control points, widths or markers. Baked JSON has those too.</source>
        <translation>CSVに保存されるのはサンプルだけで、制御ポイント、幅、マーカーは含まれません。ベイク済みJSONにはこれらも含まれます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of 4 columns.</source>
        <translation>「%1」は4列のリストである必要があります。</translation>
    </message>
    <message>
        <source>A baked path needs its &quot;type&quot; and &quot;points&quot;.</source>
        <translation>ベイク済みパスには &quot;type&quot; と &quot;points&quot; が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a type of path.</source>
        <translation>%1 はパスのタイプではありません。</translation>
    </message>
    <message>
        <source>This is version %1 of baked JSON, and this Camber reads up to version %2.</source>
        <translation>このベイク済みJSONはバージョン%1ですが、このCamberが読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>Baked JSON needs a list of &quot;paths&quot;.</source>
        <translation>ベイク済みJSONには &quot;paths&quot; のリストが必要です。</translation>
    </message>
    <message>
        <source>Another path is named &quot;%1&quot;, so this one is now &quot;%2&quot;.</source>
        <translation>「%1」という名前のパスが他にあるため、「%2」に変更しました。</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not GLB.</source>
        <translation>ファイルが破損しているか、途中で切れているか、GLBではありません。</translation>
    </message>
    <message>
        <source>Nodes are nested more than %1 deep.</source>
        <translation>ノードの入れ子が%1階層を超えています。</translation>
    </message>
    <message>
        <source>Nodes that Camber did not write were skipped: %1.</source>
        <translation>Camberが書き出したものではないノードをスキップしました: %1。</translation>
    </message>
    <message>
        <source>The &quot;extras&quot; of this file hold no scene.</source>
        <translation>このファイルの &quot;extras&quot; にシーンがありません。</translation>
    </message>
    <message>
        <source>The scene is empty.</source>
        <translation>シーンが空です。</translation>
    </message>
    <message>
        <source>The scene is too large for glTF&apos;s 32-bit numbers.</source>
        <translation>シーンが大きすぎて、glTFの32ビット数値で表せません。</translation>
    </message>
    <message>
        <source>There is not enough memory to write the glTF.</source>
        <translation>glTFを書き出すメモリが足りません。</translation>
    </message>
    <message>
        <source>An export runs no scripts, so the animation lacks what these do: %1.</source>
        <translation>エクスポートではスクリプトを実行しないため、次の動作はアニメーションに含まれません: %1。</translation>
    </message>
    <message>
        <source>A changing field of view is not part of the animation. Its keys are in the extras of %1.</source>
        <translation>視野角の変化はアニメーションに含まれません。そのキーは %1 の extras にあります。</translation>
    </message>
    <message>
        <source>glTF has no 2D. These stand upright on the XY plane, at 100 pixels to the metre: %1.</source>
        <translation>glTFには2Dがありません。次のものは100ピクセルを1メートルとしてXY平面に立てて配置されます: %1。</translation>
    </message>
    <message>
        <source>An animation of this scene can be at most %1 seconds.</source>
        <translation>このシーンのアニメーションは最長%1秒です。</translation>
    </message>
    <message>
        <source>The animation ends after %1 of the %2 seconds of the motion.</source>
        <translation>アニメーションは、%2秒の動きのうち%1秒で終了します。</translation>
    </message>
    <message>
        <source>That would be more than the limit of %1 samples. Choose a longer step, or one node.</source>
        <translation>サンプル数が上限の%1を超えます。間隔を広げるか、ノードを1つ選んでください。</translation>
    </message>
    <message>
        <source>There is no path to export.</source>
        <translation>エクスポートするパスがありません。</translation>
    </message>
    <message>
        <source>Each path has the timing of its first moving follower, and not of %1. Export one of those as the node to get its timing.</source>
        <translation>各パスには最初の動くフォロワーのタイミングが使われ、%1 のものは使われません。そのタイミングが必要な場合は、ノードとして指定してエクスポートしてください。</translation>
    </message>
    <message>
        <source>The axes of 2D paths are not converted: %1.</source>
        <translation>2Dパスの軸は変換されません: %1。</translation>
    </message>
    <message>
        <source>There is no terrain to export.</source>
        <translation>エクスポートする地形がありません。</translation>
    </message>
    <message>
        <source>A heightmap holds one terrain. Export each of these as the node of a file of its own: %1.</source>
        <translation>ハイトマップに保存できる地形は1つです。次の地形は、それぞれノードとして指定して別のファイルにエクスポートしてください: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no heights.</source>
        <translation>「%1」には高さデータがありません。</translation>
    </message>
    <message>
        <source>The heights were spread over the range of 16 bits. Use this heightmap with a height offset of %1 and a height scale of %2.</source>
        <translation>高さを16ビットの範囲全体に割り当てました。このハイトマップは高さオフセット%1、高さスケール%2で使用してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to export the terrain.</source>
        <translation>地形をエクスポートするメモリが足りません。</translation>
    </message>
    <message>
        <source>Samples with no data were written as 0: %1.</source>
        <translation>データのないサンプルを0として書き出しました: %1。</translation>
    </message>
    <message>
        <source>An R16 file does not hold its size, which is %1 columns by %2 rows.</source>
        <translation>R16ファイルにはサイズが保存されません。サイズは%1列×%2行です。</translation>
    </message>
    <message>
        <source>The samples go to and fro as the keys do, and so cover only a part of %1.</source>
        <translation>サンプルはキーに従って往復するため、%1 の一部だけを含みます。</translation>
    </message>
    <message>
        <source>The terrain has %1 samples, and a mesh may have %2. Export it as a heightmap.</source>
        <translation>地形のサンプル数は %1 ですが、メッシュの上限は %2 です。ハイトマップとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Backdrops, pictures and, unless it is asked for, terrain are only empty nodes to other programs: %1.</source>
        <translation>背景モデル、画像、および指定しない場合の地形は、他のプログラムでは空のノードになります: %1。</translation>
    </message>
    <message>
        <source>OBJ would need %1 triangles, over the limit of %2. In glTF, copies share their mesh.</source>
        <translation>OBJ では三角形が %1 個必要で、上限の %2 を超えます。glTF ではコピーがメッシュを共有します。</translation>
    </message>
    <message>
        <source>OBJ holds 3D sweeps, repeats, ropes and rivers, and there are none.</source>
        <translation>OBJ に入るのは 3D のスイープ、リピート、ロープ、川ですが、どれもありません。</translation>
    </message>
    <message>
        <source>OBJ holds only what is built along 3D paths. Left out: %1.</source>
        <translation>OBJ に入るのは 3D パスに沿って作られたものだけです。除外: %1。</translation>
    </message>
    <message>
        <source>Only paths, their timing and the places of copies are kept. Left out: %1.</source>
        <translation>パス、そのタイミング、コピーの位置だけが保存されます。除外: %1。</translation>
    </message>
    <message>
        <source>These choose at junctions, but are timed as if they stayed on their own path. Put them on a route to export the whole way: %1.</source>
        <translation>次のフォロワーは分岐点で進路を選びますが、自分のパスにとどまるものとして時刻を計算しています。道順全体をエクスポートするには経路に乗せてください: %1。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Camber scene</source>
        <translation>Camberシーン</translation>
    </message>
    <message>
        <source>Everything. A copy of the scene, or of one node of it.</source>
        <translation>すべて。シーン全体または1つのノードのコピーです。</translation>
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
        <translation>glTF (バイナリ)</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF (テキスト)</translation>
    </message>
    <message>
        <source>Baked JSON</source>
        <translation>ベイク済みJSON</translation>
    </message>
    <message>
        <source>Position, direction, time and speed at each step along the paths, with their control points and markers.</source>
        <translation>パス上の一定間隔ごとの位置、方向、時間、速さと、制御ポイントおよびマーカー。</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Position, direction, time and speed at each step along the paths, as a table.</source>
        <translation>パス上の一定間隔ごとの位置、方向、時間、速さの表。</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG図面</translation>
    </message>
    <message>
        <source>The exact curves. 3D paths are seen from above.</source>
        <translation>正確なカーブ。3Dパスは上から見た形になります。</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Tiledマップ (XML)</translation>
    </message>
    <message>
        <source>Polylines and polygons. 3D paths are seen from above.</source>
        <translation>ポリラインとポリゴン。3Dパスは上から見た形になります。</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Tiledマップ (JSON)</translation>
    </message>
    <message>
        <source>PathNode JSON</source>
        <translation>PathNode JSON</translation>
    </message>
    <message>
        <source>2D paths and their followers, for a Lua engine.</source>
        <translation>Luaエンジン用の2Dパスとそのフォロワー。</translation>
    </message>
    <message>
        <source>JSON list of points</source>
        <translation>JSONポイントリスト</translation>
    </message>
    <message>
        <source>Heightmap, 16-bit PNG</source>
        <translation>ハイトマップ (16ビットPNG)</translation>
    </message>
    <message>
        <source>Heightmap, R16</source>
        <translation>ハイトマップ (R16)</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtkプロジェクト</translation>
    </message>
    <message>
        <source>The arrays of points that its entities have. It can only be updated in place.</source>
        <translation>エンティティが持つポイントの配列。直接更新のみ可能です。</translation>
    </message>
    <message>
        <source>Paths and what is built on them, followers with their timing, cameras and bodies. The rest is kept as metadata.</source>
        <translation>パスとその上に作られたもの、タイミング付きのフォロワー、カメラ、ボディ。残りはメタデータとして保持されます。</translation>
    </message>
    <message>
        <source>Meshes with their materials, lines, cameras, and all that moves as a baked animation.</source>
        <translation>マテリアル付きのメッシュ、線、カメラ、およびすべての動きをベイクしたアニメーション。</translation>
    </message>
    <message>
        <source>One terrain, with its roads graded and its rivers carved.</source>
        <translation>道路を整地し、川を掘り込んだ地形 1 つ。</translation>
    </message>
    <message>
        <source>Meshes, OBJ</source>
        <translation>メッシュ、OBJ</translation>
    </message>
    <message>
        <source>Sweeps, repeats, ropes and rivers, with their materials.</source>
        <translation>スイープ、リピート、ロープ、川とそのマテリアル。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>A QA script exports only under its --out folder.</source>
        <translation>QAスクリプトは --out フォルダー内にのみエクスポートできます。</translation>
    </message>
    <message>
        <source>Loading was cancelled. Choose File &gt; Reload Linked Files to try again.</source>
        <translation>読み込みをキャンセルしました。再試行するには「ファイル &gt; リンクファイルを再読み込み」を選んでください。</translation>
    </message>
    <message>
        <source>A scene is saved as .camber.json. File &gt; Export writes other formats.</source>
        <translation>シーンは .camber.json として保存されます。他の形式には「ファイル &gt; エクスポート」を使ってください。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>これはファイルではなく、フォルダーまたはデバイスです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません: %1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run &quot;git lfs pull&quot; to fetch it.</source>
        <translation>これはファイル本体ではなくGit LFSのポインターです。&quot;git lfs pull&quot; を実行して取得してください。</translation>
    </message>
    <message>
        <source>The image is %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>画像は%1×%2ピクセルですが、上限は1辺%3です。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>このファイルを読み込むメモリが足りません。</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of %1 MiB.</source>
        <translation>展開後のファイルが上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>圧縮ファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>This is not an SVG drawing: it starts with &lt;%1&gt;.</source>
        <translation>これはSVG図面ではありません。&lt;%1&gt; で始まっています。</translation>
    </message>
    <message>
        <source>This &lt;use&gt; refers to %1, which is not in the file.</source>
        <translation>この &lt;use&gt; が参照する %1 はファイル内にありません。</translation>
    </message>
    <message>
        <source>This &lt;use&gt; refers to itself.</source>
        <translation>この &lt;use&gt; は自身を参照しています。</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; cannot be read from %2 on.</source>
        <translation>この &lt;%1&gt; は %2 以降を読み取れません。</translation>
    </message>
    <message>
        <source>More elements that cannot be read: %1.</source>
        <translation>読み取れないその他の要素: %1。</translation>
    </message>
    <message>
        <source>Shapes skipped for having no outline: %1.</source>
        <translation>輪郭がないためスキップした図形: %1。</translation>
    </message>
    <message>
        <source>Shapes skipped because the drawing does not show them, such as definitions, clips and markers: %1.</source>
        <translation>定義、クリップ、マーカーなど、図面に表示されないためスキップした図形: %1。</translation>
    </message>
    <message>
        <source>Skipped these kinds of element: %1.</source>
        <translation>次の種類の要素をスキップしました: %1。</translation>
    </message>
    <message>
        <source>Clips and masks are ignored, so paths are whole.</source>
        <translation>クリップとマスクは無視されるため、パスは全体が読み込まれます。</translation>
    </message>
    <message>
        <source>The style rule for %1 is ignored, although it moves or hides something.</source>
        <translation>%1 のスタイルルールは移動や非表示を指定していますが、無視されます。</translation>
    </message>
    <message>
        <source>The drawing shows no paths or shapes.</source>
        <translation>図面に表示されるパスや図形がありません。</translation>
    </message>
    <message>
        <source>This element cannot be placed, since its &quot;%1&quot; is %2.</source>
        <translation>「%1」が %2 のため、この要素を配置できません。</translation>
    </message>
    <message>
        <source>A point needs an &quot;x&quot; and a &quot;y&quot;.</source>
        <translation>ポイントには &quot;x&quot; と &quot;y&quot; が必要です。</translation>
    </message>
    <message>
        <source>It is not a Tiled template.</source>
        <translation>Tiledのテンプレートではありません。</translation>
    </message>
    <message>
        <source>The map&apos;s templates expand too far.</source>
        <translation>マップのテンプレートの展開結果が大きすぎます。</translation>
    </message>
    <message>
        <source>The template %1 is missing or cannot be read, so the objects that take their shape from it are skipped.</source>
        <translation>テンプレート %1 が見つからないか読み込めないため、その形状を使うオブジェクトをスキップします。</translation>
    </message>
    <message>
        <source>This is not a Tiled map. For a tile set, template or world, open one of its maps instead.</source>
        <translation>これはTiledマップではありません。タイルセット、テンプレート、ワールドの場合は、それを使うマップを開いてください。</translation>
    </message>
    <message>
        <source>A tolerance of %1 would give more than the limit of %2 points.</source>
        <translation>許容誤差%1ではポイント数が上限の%2を超えます。</translation>
    </message>
    <message>
        <source>Tiled has no curves, so they became straight pieces that stay within %1 of them.</source>
        <translation>Tiledにはカーブがないため、誤差%1以内の線分に変換しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>「%1」は %2 ではなく数値である必要があります。</translation>
    </message>
    <message>
        <source>&quot;points&quot; must be pairs such as 1.5,2 with spaces between them, not %1.</source>
        <translation>&quot;points&quot; は %1 ではなく、1.5,2 のような組をスペースで区切ったものである必要があります。</translation>
    </message>
    <message>
        <source>The XML declares entities or defaults that could expand without bound. Save it again as plain XML.</source>
        <translation>XMLに、際限なく展開されるおそれのあるエンティティまたは既定値が宣言されています。プレーンなXMLとして保存し直してください。</translation>
    </message>
    <message>
        <source>The XML is past the limit of %1 elements, nested %2 deep.</source>
        <translation>XMLが上限(%1要素、入れ子%2階層)を超えています。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>整形式のXMLではありません: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>フォルダーが存在しません。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 には「%4」ではなく%2～%3の数値を指定してください。</translation>
    </message>
    <message>
        <source>--axes takes camber, unity, unreal or blender, not &quot;%1&quot;.</source>
        <translation>--axes には「%1」ではなく camber、unity、unreal、blender のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no effect on the format &quot;%2&quot;.</source>
        <translation>オプション「%1」は形式「%2」には効果がありません。</translation>
    </message>
    <message>
        <source>An export does not replace the file of the scene itself. Choose another name.</source>
        <translation>エクスポートでシーン自体のファイルを置き換えることはできません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>This file is used by &quot;%1&quot;, so an export does not replace it. Choose another name.</source>
        <translation>このファイルは「%1」が使用しているため、エクスポートで置き換えられません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format that Camber writes: %2.</source>
        <translation>「%1」はCamberが書き出せる形式ではありません。対応形式: %2。</translation>
    </message>
    <message>
        <source>The name does not say which format to write. Give one of these as --format: %1.</source>
        <translation>名前から書き出す形式を判断できません。--format に次のいずれかを指定してください: %1。</translation>
    </message>
    <message>
        <source>The name of an export target in the format &quot;%1&quot; must end in .%2.</source>
        <translation>形式「%1」のエクスポート先の名前は .%2 で終わる必要があります。</translation>
    </message>
    <message>
        <source>The scene would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>シーンが上限の%1 MiBを超え、再び開けなくなります。</translation>
    </message>
    <message>
        <source>This is not a kind of file that Camber reads: a heightmap, a model, a picture, or one of %1.</source>
        <translation>Camberが読み込める種類のファイルではありません。ハイトマップ、モデル、画像、または %1 に対応しています。</translation>
    </message>
    <message>
        <source>The scene already has a &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>シーンにはすでに「%1」があるため、新しいものは「%2」になります。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 bytes are not a whole number of %2-bit samples. It is cut short, or has another bit depth.</source>
        <translation>ファイルの%1バイトは%2ビットのサンプルで割り切れません。途中で切れているか、ビット深度が異なります。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 samples do not fill rows of %2. The width is wrong, or the file is cut short.</source>
        <translation>ファイルのサンプル%1個は1行%2個で割り切れません。幅が違うか、ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>This is not a kind of heightmap that Camber reads: %1.</source>
        <translation>Camberが読み込める種類のハイトマップではありません: %1。</translation>
    </message>
    <message>
        <source>Despite its name, this file is not in %1 format.</source>
        <translation>このファイルは名前に反して%1形式ではありません。</translation>
    </message>
    <message>
        <source>Every sample of the heightmap is marked as no data.</source>
        <translation>ハイトマップのすべてのサンプルがデータなしになっています。</translation>
    </message>
    <message>
        <source>The heightmap is %1 by %2 samples; it needs 2 each way.</source>
        <translation>ハイトマップは%1×%2サンプルですが、縦横とも2以上必要です。</translation>
    </message>
    <message>
        <source>The %1 file is damaged or cut short (%2).</source>
        <translation>%1ファイルが破損しているか、途中で切れています(%2)。</translation>
    </message>
    <message>
        <source>This TIFF does not hold grey or RGB samples of 8, 16 or 32 bits, or floats. Save it as one of those.</source>
        <translation>このTIFFのサンプルは、8、16、32ビットまたは浮動小数点のグレーやRGBではありません。いずれかの形式で保存してください。</translation>
    </message>
    <message>
        <source>Rows skipped above the points: %1.</source>
        <translation>ポイントより上でスキップした行: %1。</translation>
    </message>
    <message>
        <source>There are no points below the header.</source>
        <translation>ヘッダーの下にポイントがありません。</translation>
    </message>
    <message>
        <source>No points were found. Each row needs two or three numbers, such as 1.5,2 or 1,5;2.</source>
        <translation>ポイントが見つかりません。各行に 1.5,2 や 1,5;2 のような2つまたは3つの数値が必要です。</translation>
    </message>
    <message>
        <source>Skipped a row of totals.</source>
        <translation>合計の行をスキップしました。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Decimal commas need quotes, or semicolons between the cells.</source>
        <translation>この行のセルは%1個ですが、表は%2列です。小数点にカンマを使う場合は、引用符で囲むか、セルをセミコロンで区切ってください。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns.</source>
        <translation>この行のセルは%1個ですが、表は%2列です。</translation>
    </message>
    <message>
        <source>%1 could be read in two ways, and is taken as %2.</source>
        <translation>%1 は2通りに読めるため、%2 と解釈します。</translation>
    </message>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>座標は±%1以内である必要があります。</translation>
    </message>
    <message>
        <source>%1 in the column %2 has another decimal mark than the rest of the table.</source>
        <translation>列 %2 の %1 は、表の他の部分と小数点記号が異なります。</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not a number.</source>
        <translation>列 %2 の %1 は数値ではありません。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save its sheet as CSV.</source>
        <translation>これはブックまたはアーカイブです。シートをCSVとして保存してください。</translation>
    </message>
    <message>
        <source>A point must be [x, y, inX, inY, outX, outY], not %1.</source>
        <translation>ポイントは %1 ではなく [x, y, inX, inY, outX, outY] である必要があります。</translation>
    </message>
    <message>
        <source>Skipped these types of node, but not the paths in them: %1.</source>
        <translation>次のタイプのノードをスキップしました(中のパスは読み込みました): %1。</translation>
    </message>
    <message>
        <source>These keys have no effect here, and are kept in metadata: %1.</source>
        <translation>次のキーはここでは効果がなく、メタデータに保持されます: %1。</translation>
    </message>
    <message>
        <source>A follower has no path above or before it.</source>
        <translation>フォロワーの上位にも前にもパスがありません。</translation>
    </message>
    <message>
        <source>There is no node of the type &quot;PathNode&quot;.</source>
        <translation>タイプが &quot;PathNode&quot; のノードがありません。</translation>
    </message>
    <message>
        <source>The format cannot hold the speed limits, duration, aim or offsets of these followers: %1.</source>
        <translation>この形式には、次のフォロワーの速度制限、所要時間、注視、オフセットを保存できません: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be two or three numbers, not %2.</source>
        <translation>「%1」は %2 ではなく2つまたは3つの数値である必要があります。</translation>
    </message>
    <message>
        <source>%1 repeats what the point has already.</source>
        <translation>%1 はポイントの既存の値と重複しています。</translation>
    </message>
    <message>
        <source>No points were found. A list of points is like [[0, 0], [3, 4]] or [{&quot;x&quot;: 0, &quot;y&quot;: 0}, {&quot;x&quot;: 3, &quot;y&quot;: 4}].</source>
        <translation>ポイントが見つかりません。ポイントリストは [[0, 0], [3, 4]] や [{&quot;x&quot;: 0, &quot;y&quot;: 0}, {&quot;x&quot;: 3, &quot;y&quot;: 4}] のように記述します。</translation>
    </message>
    <message>
        <source>Read as a closed loop, since it ends where it starts: %1. To overrule that, turn Closed off or use --open.</source>
        <translation>始点で終わっているため、閉じたループとして読み込みました: %1。変更するには「閉じたパス」をオフにするか、--open を使ってください。</translation>
    </message>
    <message>
        <source>Kept as channels: %1.</source>
        <translation>チャンネルとして保持: %1。</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>未使用: %1。</translation>
    </message>
    <message>
        <source>There is an x and a z but no y, so y is 0.</source>
        <translation>x と z はありますが y がないため、y は0になります。</translation>
    </message>
    <message>
        <source>The points have three coordinates, so they are not laid on a plane.</source>
        <translation>ポイントの座標が3つあるため、平面上には配置されません。</translation>
    </message>
    <message>
        <source>This point has no value for %1.</source>
        <translation>このポイントには %1 の値がありません。</translation>
    </message>
    <message>
        <source>This point has a value for z, but the first has none.</source>
        <translation>このポイントには z の値がありますが、最初のポイントにはありません。</translation>
    </message>
    <message>
        <source>A width or depth must not be negative.</source>
        <translation>幅や深さを負にすることはできません。</translation>
    </message>
    <message>
        <source>The model is over the limit of %1 triangles.</source>
        <translation>モデルの三角形の数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; has a coordinate that is not a number, or is further than %2 from the origin.</source>
        <translation>メッシュ「%1」に、数値でないか原点から%2より離れた座標があります。</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>モデルに三角形がありません。</translation>
    </message>
    <message>
        <source>This is not a kind of model that Camber reads: %1.</source>
        <translation>Camberが読み込める種類のモデルではありません: %1。</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not %1 (%2).</source>
        <translation>ファイルが破損しているか、途中で切れているか、%1ではありません(%2)。</translation>
    </message>
    <message>
        <source>Written as a plan view, with X and Z as X and Y and one unit a metre, so heights are lost: %1.</source>
        <translation>XとZをXとYに、1単位を1メートルにした平面図として書き出したため、高さは失われます: %1。</translation>
    </message>
    <message>
        <source>The format cannot hold the tilt of %1.</source>
        <translation>この形式には %1 のチルトを保存できません。</translation>
    </message>
    <message>
        <source>The format cannot hold the width and depth of %1.</source>
        <translation>この形式には %1 の幅と深さを保存できません。</translation>
    </message>
    <message>
        <source>The format cannot hold the markers of %1.</source>
        <translation>この形式には %1 のマーカーを保存できません。</translation>
    </message>
    <message>
        <source>The format cannot hold the channels of %1.</source>
        <translation>この形式には %1 のチャンネルを保存できません。</translation>
    </message>
    <message>
        <source>The format cannot hold all the metadata of %1.</source>
        <translation>この形式には %1 のメタデータの一部を保存できません。</translation>
    </message>
    <message>
        <source>The format cannot hide a path, so these will show: %1.</source>
        <translation>この形式ではパスを非表示にできないため、次のパスは表示されます: %1。</translation>
    </message>
    <message>
        <source>Left out, having fewer than two points: %1.</source>
        <translation>ポイントが2つ未満のため除外: %1。</translation>
    </message>
    <message>
        <source>The format cannot hold these nodes: %1.</source>
        <translation>この形式には次のノードを保存できません: %1。</translation>
    </message>
    <message>
        <source>There is no path to write.</source>
        <translation>書き出すパスがありません。</translation>
    </message>
    <message>
        <source>Renamed, since a name must differ from its siblings&apos; and hold no &quot;/&quot;: %1.</source>
        <translation>名前は兄弟ノードと重複できず &quot;/&quot; も使えないため、変更しました: %1。</translation>
    </message>
    <message>
        <source>This is not a kind of picture that Camber reads: %1.</source>
        <translation>Camberが読み込める種類の画像ではありません: %1。</translation>
    </message>
    <message>
        <source>The model&apos;s shared nodes expand too far.</source>
        <translation>モデルの共有ノードの展開が大きすぎます。</translation>
    </message>
    <message>
        <source>One of the model&apos;s nodes is inside itself.</source>
        <translation>モデルのノードの一つが自分自身の中に入っています。</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot; too, so the file was not saved.</source>
        <translation>別のプログラムも「%1」を変更したため、ファイルは保存されませんでした。</translation>
    </message>
    <message>
        <source>Only cameras keep their animation. These stand still: %1.</source>
        <translation>アニメーションが残るのはカメラだけです。次のノードは静止します: %1。</translation>
    </message>
    <message>
        <source>The cameras&apos; animation is too long to follow.</source>
        <translation>カメラのアニメーションが長すぎて追跡できません。</translation>
    </message>
    <message>
        <source>A camera&apos;s animation has more than the limit of %1 keys.</source>
        <translation>カメラのアニメーションのキーが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>This motion cannot be followed, since its &quot;%1&quot; is %2.</source>
        <translation>「%1」が %2 のため、この動きは追跡できません。</translation>
    </message>
    <message>
        <source>Only the first time in &quot;begin&quot; starts a follower, or else 0. This has no effect: %1.</source>
        <translation>フォロワーは「begin」の最初の時刻、なければ0で動き始めます。次は効果がありません: %1。</translation>
    </message>
    <message>
        <source>A follower starts each repeat from the start of its path, whatever &quot;accumulate&quot; says.</source>
        <translation>「accumulate」にかかわらず、フォロワーは繰り返しのたびにパスの始点から動き始めます。</translation>
    </message>
    <message>
        <source>The easing %1 is played as a steady speed.</source>
        <translation>イージング %1 は一定の速度で再生されます。</translation>
    </message>
    <message>
        <source>The drawing&apos;s &lt;use&gt; elements, style rules or motions expand too far.</source>
        <translation>図面の&lt;use&gt;要素、スタイル規則、または動きを展開すると大きくなりすぎます。</translation>
    </message>
    <message>
        <source>A &quot;transform-box&quot; is measured without the text in it. Convert the text to paths.</source>
        <translation>「transform-box」は中のテキストを除いて測定されます。テキストをパスに変換してください。</translation>
    </message>
    <message>
        <source>Lists and classes are nested more than %1 deep.</source>
        <translation>リストとクラスの入れ子が%1階層を超えています。</translation>
    </message>
    <message>
        <source>The map&apos;s orientation must be orthogonal, isometric, oblique, staggered or hexagonal, not %1.</source>
        <translation>マップの向きは %1 ではなく、orthogonal、isometric、oblique、staggered、hexagonalのいずれかにしてください。</translation>
    </message>
    <message>
        <source>A map that is %1 needs the size of its tiles.</source>
        <translation>%1 のマップにはタイルのサイズが必要です。</translation>
    </message>
    <message>
        <source>Its samples look like grey levels, and not like heights. Set the terrain&apos;s Height scale.</source>
        <translation>サンプルは高さではなく階調のようです。地形の高さスケールを設定してください。</translation>
    </message>
    <message>
        <source>Of heightmaps, only a RAW file takes --columns: the samples in one row, from 2 to %1.</source>
        <translation>ハイトマップで --columns を指定できるのはRAWファイルだけです。値は1行のサンプル数で、2～%1です。</translation>
    </message>
    <message>
        <source>Camber did not write this file, so an export target does not replace it. To agree to that, use File &gt; Export Again, or name it after camber export --replace.</source>
        <translation>このファイルはCamberが書いたものではないため、エクスポート先として置き換えません。同意するには「ファイル &gt; 再エクスポート」を使うか、camber export --replace の後にファイル名を指定してください。</translation>
    </message>
    <message>
        <source>This is glTF %1, and Camber reads glTF 2.</source>
        <translation>これはglTF %1です。Camberが読めるのはglTF 2です。</translation>
    </message>
    <message>
        <source>The model is compressed with %1, which Camber cannot read. Export it without compression, or with Draco.</source>
        <translation>モデルはCamberが読めない %1 で圧縮されています。圧縮なし、またはDracoでエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 nodes.</source>
        <translation>モデルのノードが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>The model keeps its data in %1, which is missing or cut short.</source>
        <translation>モデルのデータは %1 にありますが、見つからないか途中で切れています。</translation>
    </message>
    <message>
        <source>The model uses more than the limit of %1 numbers.</source>
        <translation>モデルが使う数値が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>It names no coordinate system. Its pixel size is taken to be in degrees.</source>
        <translation>座標系の指定がありません。ピクセルサイズは度単位とみなします。</translation>
    </message>
    <message>
        <source>Its pixel size is out of range. Set the terrain&apos;s Size.</source>
        <translation>ピクセルサイズが範囲外です。地形のサイズを設定してください。</translation>
    </message>
    <message>
        <source>Its rows and columns are %1° off a right angle, which a terrain cannot be. Warp it to a square grid for a true shape.</source>
        <translation>行と列が直角から%1°ずれていますが、地形では表せません。正しい形にするには、直交する格子に変換してください。</translation>
    </message>
    <message>
        <source>Its map is in feet, so its heights are taken to be too. If they are in metres, multiply Height scale by 3.28084.</source>
        <translation>地図がフィート単位のため、高さもフィートとみなします。メートル単位の場合は、高さスケールを3.28084倍してください。</translation>
    </message>
    <message>
        <source>Its orientation is taken from its map coordinates, which overrule its Orientation tag.</source>
        <translation>向きは地図座標から決まり、Orientationタグより優先されます。</translation>
    </message>
    <message>
        <source>It shows zero as white. Its samples are heights, so they are not inverted.</source>
        <translation>0を白で表すファイルです。サンプルは高さなので、反転しません。</translation>
    </message>
    <message>
        <source>Only 8 of its bits vary, so it has the same shape in either byte order. It is read as little-endian.</source>
        <translation>変化するのは8ビットだけなので、どちらのバイト順でも同じ形になります。リトルエンディアンとして読み込みます。</translation>
    </message>
    <message>
        <source>It looks like noise in either byte order. Check its Byte order, and that its samples have 16 bits.</source>
        <translation>どちらのバイト順でもノイズに見えます。バイト順と、サンプルが16ビットであることを確認してください。</translation>
    </message>
    <message>
        <source>Read as big-endian, which is smoother.</source>
        <translation>より滑らかになるビッグエンディアンとして読み込みました。</translation>
    </message>
    <message>
        <source>It is not square. Read as %1 samples wide, which is smoothest. To overrule that, set RAW columns or use --columns.</source>
        <translation>正方形ではありません。最も滑らかになる幅%1サンプルとして読み込みました。変更するには、RAW列数を設定するか --columns を使ってください。</translation>
    </message>
    <message>
        <source>Its colours are read as Terrain-RGB.</source>
        <translation>色はTerrain-RGBとして読み込みます。</translation>
    </message>
    <message>
        <source>Its colours are read as Terrarium.</source>
        <translation>色はTerrariumとして読み込みます。</translation>
    </message>
    <message>
        <source>It has colours. Its red gives the heights.</source>
        <translation>カラー画像です。赤の値を高さとします。</translation>
    </message>
    <message>
        <source>Its colours can be read in more than one way. Check its Encoding.</source>
        <translation>色の読み方が複数考えられます。エンコードを確認してください。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 samples of %2 bits do not make a square. Give its width, as RAW columns or with --columns, or check that it is not cut short.</source>
        <translation>ファイルの%2ビットのサンプル%1個は正方形になりません。RAW列数か --columns で幅を指定するか、途中で切れていないか確認してください。</translation>
    </message>
    <message>
        <source>Terrain-RGB and Terrarium need a PNG or TIFF with 8-bit red, green and blue. Set the Encoding to grey levels for this file.</source>
        <translation>Terrain-RGBとTerrariumには、赤・緑・青が各8ビットのPNGかTIFFが必要です。このファイルではエンコードをグレースケールにしてください。</translation>
    </message>
    <message>
        <source>--columns asks for the column %1, which is not among the list&apos;s %2.</source>
        <translation>--columns で指定された列 %1 は、リストの%2列の中にありません。</translation>
    </message>
    <message>
        <source>--columns names the column %1 twice.</source>
        <translation>--columns で列 %1 が2回指定されています。</translation>
    </message>
    <message>
        <source>The columns %1 give no position. That needs x and y, x and z, easting and northing, or longitude and latitude.</source>
        <translation>列 %1 では位置が決まりません。xとy、xとz、東距と北距、または経度と緯度が必要です。</translation>
    </message>
    <message>
        <source>No columns are named x and y, so %1 are taken from the columns %2. To overrule that, use --columns.</source>
        <translation>xとyという名前の列がないため、%1 は列 %2 から取ります。変更するには --columns を使ってください。</translation>
    </message>
    <message>
        <source>The points look like degrees, but are read as plain numbers. If they are degrees, name their columns lon and lat, or use --columns.</source>
        <translation>ポイントは度単位に見えますが、ただの数値として読み込みます。度単位の場合は、列名をlonとlatにするか --columns を使ってください。</translation>
    </message>
    <message>
        <source>The header has no column for %1. Name one, or use --columns.</source>
        <translation>ヘッダーに %1 の列がありません。列に名前を付けるか --columns を使ってください。</translation>
    </message>
    <message>
        <source>The columns %1 and %2 mean the same. Rename or remove one, or use --columns.</source>
        <translation>列 %1 と %2 は同じ意味です。一方の名前を変えるか削除するか、--columns を使ってください。</translation>
    </message>
    <message>
        <source>Name the columns that hold x and y, or use --columns.</source>
        <translation>xとyが入っている列に名前を付けるか、--columns を使ってください。</translation>
    </message>
    <message>
        <source>These give no unit, and are taken to be in %1: %2.</source>
        <translation>次の列は単位の指定がないため、%1 とみなします: %2。</translation>
    </message>
    <message>
        <source>Not a unit of length that Camber knows, so not converted: %1.</source>
        <translation>Camberが知らない長さの単位のため、換算していません: %1。</translation>
    </message>
    <message>
        <source>%1 is not a type of GeoJSON object.</source>
        <translation>%1 はGeoJSONオブジェクトの型ではありません。</translation>
    </message>
    <message>
        <source>This %1 has no &quot;%2&quot;.</source>
        <translation>この %1 には「%2」がありません。</translation>
    </message>
    <message>
        <source>A position is a longitude and a latitude, not %1.</source>
        <translation>位置は %1 ではなく、経度と緯度で指定してください。</translation>
    </message>
    <message>
        <source>It holds only points, which are joined in their order.</source>
        <translation>ポイントだけが含まれているため、順番につなぎます。</translation>
    </message>
    <message>
        <source>Its coordinates are not longitudes and latitudes, so they are read as eastings and northings in metres.</source>
        <translation>座標は経度と緯度ではないため、メートル単位の東距と北距として読み込みます。</translation>
    </message>
    <message>
        <source>It holds no lines, polygons or points.</source>
        <translation>線、多角形、ポイントのいずれも含まれていません。</translation>
    </message>
    <message>
        <source>Read as a map: easting is +X, northing is -Z, and elevation is +Y.</source>
        <translation>地図として読み込みました。東距は+X、北距は-Z、標高は+Yです。</translation>
    </message>
    <message>
        <source>It reaches %1 km from there. No flat map keeps all lengths true over such a distance.</source>
        <translation>そこから%1 kmの範囲に及びます。この距離では、平面の地図ですべての長さを正しく保つことはできません。</translation>
    </message>
    <message>
        <source>A latitude lies within ±90°, and a longitude within ±360°. Check that they are in degrees, and not swapped.</source>
        <translation>緯度は±90°以内、経度は±360°以内です。度単位であること、入れ替わっていないことを確認してください。</translation>
    </message>
    <message>
        <source>The model is damaged, or too large: reading it went past the limit on memory or time. The limit on triangles is %1.</source>
        <translation>モデルが破損しているか大きすぎます。読み込みがメモリまたは時間の上限を超えました。三角形の上限は%1です。</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not %1: its reader crashed.</source>
        <translation>ファイルが破損しているか、途中で切れているか、%1ではありません。読み込み処理がクラッシュしました。</translation>
    </message>
    <message>
        <source>The XML is past the limit of %1 attributes.</source>
        <translation>XML が属性の上限（%1 個）を超えています。</translation>
    </message>
    <message>
        <source>XML cannot hold the control characters in some names, so they were left out.</source>
        <translation>一部の名前に含まれる制御文字はXMLに保存できないため、省きました。</translation>
    </message>
    <message>
        <source>A loop has no delay before its first repeat, so this one is already moving in its first %1 s.</source>
        <translation>ループには最初の繰り返しの前の遅延がないため、最初の%1秒間もすでに動いています。</translation>
    </message>
    <message>
        <source>Camber did not write this file, and replacing it would lose all that it holds besides paths. Choose another name. On the command line, --force replaces it.</source>
        <translation>このファイルはCamberが書いたものではなく、置き換えるとパス以外の内容がすべて失われます。別の名前を選んでください。コマンドラインでは --force で置き換えます。</translation>
    </message>
    <message>
        <source>Degrees became metres from the origin, at latitude %1 and longitude %2. East is +X, and north is -Z.</source>
        <translation>度を、原点(緯度%1、経度%2)からのメートルに変換しました。東は+X、北は-Zです。</translation>
    </message>
    <message>
        <source>The picture is damaged, cut short or too large.</source>
        <translation>画像が破損しているか、途中で切れているか、大きすぎます。</translation>
    </message>
    <message>
        <source>Only a Godot, Tiled or LDtk file can be updated in place.</source>
        <translation>直接更新できるのはGodot、Tiled、LDtkのファイルだけです。</translation>
    </message>
    <message>
        <source>Camber did not write this file, and replacing it would lose the rest of the level. Update it in place instead. On the command line that is --update, and --force replaces it.</source>
        <translation>このファイルはCamberが書き出したものではなく、置き換えるとレベルの他の部分が失われます。代わりに直接更新してください。コマンドラインでは --update で更新、--force で置き換えます。</translation>
    </message>
    <message>
        <source>This is not a Godot, Tiled or LDtk level.</source>
        <translation>これはGodot、Tiled、LDtkのレベルではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the level. Here it can be hidden or dimmed; move, rename or delete it in the level&apos;s editor.</source>
        <translation>「%1」はレベルの一部です。ここでは非表示または減光のみ可能です。移動、名前の変更、削除はレベルのエディターで行ってください。</translation>
    </message>
    <message>
        <source>The level is left as it was, since with these changes it could not be opened again: %1</source>
        <translation>この変更を加えると再び開けなくなるため、レベルは変更されていません: %1</translation>
    </message>
    <message>
        <source>Point %1 of &quot;%2&quot; is outside its level, &quot;%3&quot;, so LDtk cannot hold it.</source>
        <translation>「%2」のポイント%1はレベル「%3」の外にあるため、LDtkに保存できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 points, but its field in LDtk allows only %3.</source>
        <translation>「%1」には%2個のポイントがありますが、LDtkのフィールドは%3個までです。</translation>
    </message>
    <message>
        <source>The project&apos;s levels are in files of their own, which a copy would share. Copy it in LDtk.</source>
        <translation>プロジェクトのレベルは個別のファイルにあり、コピーと共有されてしまいます。LDtkでコピーしてください。</translation>
    </message>
    <message>
        <source>Camber cannot start an LDtk project. Make one in LDtk, and then open it here or update it.</source>
        <translation>CamberではLDtkプロジェクトを新規作成できません。LDtkで作成してから、ここで開くか更新してください。</translation>
    </message>
    <message>
        <source>This is not an LDtk project. For a level&apos;s own file, open the .ldtk file beside its folder.</source>
        <translation>これはLDtkプロジェクトではありません。個別のレベルファイルの場合は、そのフォルダーの隣にある.ldtkファイルを開いてください。</translation>
    </message>
    <message>
        <source>Not shown, and left as they are: %1.</source>
        <translation>表示されず、そのまま残るもの: %1。</translation>
    </message>
    <message>
        <source>The level names other files from its own folder, so a copy must be saved in that folder too.</source>
        <translation>レベルは自身のフォルダーを基準に他のファイルを参照しているため、コピーも同じフォルダーに保存する必要があります。</translation>
    </message>
    <message>
        <source>The level cannot hold these paths, so they are only in its side file, which the game does not read: %1.</source>
        <translation>次のパスはレベルに保存できないため、ゲームが読み込まないサイドファイルにのみ保存されます: %1。</translation>
    </message>
    <message>
        <source>The level&apos;s pictures are past the limit of %1 pixels.</source>
        <translation>レベルの画像が上限の%1ピクセルを超えています。</translation>
    </message>
    <message>
        <source>The level is past the limit of about %1 tiles, or a tenth as many sprites or meshes. The rest is left out.</source>
        <translation>レベルが上限(タイル約%1個、またはその10分の1のスプライトやメッシュ)を超えています。残りは省かれます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the level, so &quot;%2&quot;, which was under it, is now at the top.</source>
        <translation>「%1」がレベルからなくなったため、その下にあった「%2」を最上位に移動しました。</translation>
    </message>
    <message>
        <source>The tiles of the layer %1 are damaged, so they are not shown.</source>
        <translation>レイヤー%1のタイルは破損しているため、表示されません。</translation>
    </message>
    <message>
        <source>It is not a Tiled tile set.</source>
        <translation>Tiledのタイルセットではありません。</translation>
    </message>
    <message>
        <source>The map is not in UTF-8, so it cannot be changed in place. Save it once in Tiled.</source>
        <translation>マップがUTF-8ではないため、直接変更できません。一度Tiledで保存してください。</translation>
    </message>
    <message>
        <source>The map is past the limit of %1 layers, objects and properties.</source>
        <translation>マップがレイヤー、オブジェクト、プロパティの上限(%1個)を超えています。</translation>
    </message>
    <message>
        <source>Camber did not write this file, which the export would replace. Choose another name. On the command line, --force replaces it.</source>
        <translation>エクスポートで置き換えられるこのファイルは Camber が書いたものではありません。別の名前を選んでください。コマンドラインでは --force で置き換えられます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large to build, so it has no mesh or copies.</source>
        <translation>「%1」は大きすぎて生成できないため、メッシュもコピーもありません。</translation>
    </message>
    <message>
        <source>A file on another network share than its scene is not opened, since that would send your credentials there. Give the share a drive letter, and choose the file again.</source>
        <translation>シーンとは別のネットワーク共有にあるファイルは、資格情報が送信されるため開きません。共有にドライブ文字を割り当てて、ファイルを選び直してください。</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation>別のプログラムがこのファイルを開いています。そちらで閉じてから、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>Godot</name>
    <message>
        <source>A curve&apos;s &quot;%1&quot; must be a list of numbers within ±%2.</source>
        <translation>カーブの「%1」は±%2以内の数値のリストである必要があります。</translation>
    </message>
    <message>
        <source>The curve&apos;s data has no &quot;points&quot;.</source>
        <translation>カーブのデータに &quot;points&quot; がありません。</translation>
    </message>
    <message>
        <source>A point takes %1 numbers, but the curve has %2.</source>
        <translation>1ポイントにつき数値が%1個必要ですが、カーブには%2個あります。</translation>
    </message>
    <message>
        <source>The curve has %1 points but %2 tilts.</source>
        <translation>カーブのポイントは%1個ですが、チルトは%2個です。</translation>
    </message>
    <message>
        <source>The curve&apos;s point_count is %1, but its data holds %2 points, which were read.</source>
        <translation>カーブの point_count は%1ですが、データにある%2個のポイントを読み込みました。</translation>
    </message>
    <message>
        <source>The scene&apos;s own keys, such as &quot;%1&quot;, are not written to a Godot file.</source>
        <translation>「%1」などのシーン独自のキーは、Godotファイルに書き出されません。</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been reshaped in Godot. Its markers and point settings were carried over to the new shape.</source>
        <translation>「%1」の形状がGodotで変更されています。マーカーとポイントの設定を新しい形状に引き継ぎました。</translation>
    </message>
    <message>
        <source>Godot tilts &quot;%1&quot;, but in Camber the Y and XY modes stay level.</source>
        <translation>Godotでは「%1」が傾きますが、CamberのYモードとXYモードは水平を保ちます。</translation>
    </message>
    <message>
        <source>The curve of &quot;%1&quot; cannot be found or is of the wrong type, so the path is shown empty.</source>
        <translation>「%1」のカーブが見つからないかタイプが違うため、パスは空で表示されます。</translation>
    </message>
    <message>
        <source>The curve of &quot;%1&quot; no longer goes through its waypoints, so it is now a plain path.</source>
        <translation>「%1」のカーブがウェイポイントを通らなくなったため、通常のパスになりました。</translation>
    </message>
    <message>
        <source>With its instances, the scene has over %1 MiB of metadata.</source>
        <translation>インスタンスを含めると、シーンのメタデータが%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is called &quot;%2&quot; here.</source>
        <translation>「%1」はここでは「%2」という名前になります。</translation>
    </message>
    <message>
        <source>This resource is a %1. Camber opens Curve3D and Curve2D resources.</source>
        <translation>このリソースは %1 です。Camberが開けるのは Curve3D と Curve2D のリソースです。</translation>
    </message>
    <message>
        <source>The file has no [resource] section.</source>
        <translation>ファイルに [resource] セクションがありません。</translation>
    </message>
    <message>
        <source>These stay in the level, because they are inherited, are referred to, or hold more than Camber shows. Delete them in Godot: %1.</source>
        <translation>次のものは、継承されているか、参照されているか、Camberに表示されない内容を含むため、レベルに残ります。Godotで削除してください: %1。</translation>
    </message>
    <message>
        <source>These paths of the level are not in the scene, and were left as they are: %1.</source>
        <translation>レベル内の次のパスはシーンにないため、そのまま残しました: %1。</translation>
    </message>
    <message>
        <source>A curve resource holds one path, so Godot does not get these: %1.</source>
        <translation>カーブリソースに保存できるパスは1つのため、次のものはGodotに渡されません: %1。</translation>
    </message>
    <message>
        <source>A curve resource needs a path, and the scene has none.</source>
        <translation>カーブリソースにはパスが必要ですが、シーンにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2D path, but the resource is a Curve%3D.</source>
        <translation>「%1」は%2Dパスですが、リソースは Curve%3D です。</translation>
    </message>
    <message>
        <source>A curve resource has no transform, so Godot gets the points as they are within the path: %1.</source>
        <translation>カーブリソースにはトランスフォームがないため、ポイントはパス内の座標のままGodotに渡されます: %1。</translation>
    </message>
    <message>
        <source>Godot 3 turns and banks followers by its own rules, so these may lean otherwise: %1.</source>
        <translation>Godot 3は独自の規則でフォロワーの向きとバンクを決めるため、傾きが異なる場合があります: %1。</translation>
    </message>
    <message>
        <source>Lua scripts do not run in Godot: %1.</source>
        <translation>LuaスクリプトはGodotでは実行されません: %1。</translation>
    </message>
    <message>
        <source>Godot does not draw rivers or ropes, only their paths: %1.</source>
        <translation>Godotは川やロープを描画せず、パスだけを描画します: %1。</translation>
    </message>
    <message>
        <source>Markers and channels are only metadata in Godot, and send no events: %1.</source>
        <translation>マーカーとチャンネルはGodotでは単なるメタデータで、イベントを送りません: %1。</translation>
    </message>
    <message>
        <source>Bodies keep their shapes and layers in Godot, but not their other settings: %1.</source>
        <translation>ボディのシェイプとレイヤーはGodotに引き継がれますが、他の設定は引き継がれません: %1。</translation>
    </message>
    <message>
        <source>An upright capsule is a cylinder in Godot 3: %1.</source>
        <translation>直立したカプセルはGodot 3では円柱になります: %1。</translation>
    </message>
    <message>
        <source>These are empty nodes in Godot, and only Camber shows them: %1.</source>
        <translation>次のものはGodotでは空のノードになり、Camberでのみ表示されます: %1。</translation>
    </message>
    <message>
        <source>&quot;rotation_mode&quot; must be 0, 1, 2, 3 or 4.</source>
        <translation>&quot;rotation_mode&quot; は0、1、2、3、4のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>With its instances, the scene is too large: Camber reads at most %1 nodes and %2 properties.</source>
        <translation>インスタンスを含めるとシーンが大きすぎます。Camberが読み込めるのは%1ノード、%2プロパティまでです。</translation>
    </message>
    <message>
        <source>This node is an instance of a scene that the file does not list.</source>
        <translation>このノードは、ファイルに記載されていないシーンのインスタンスです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds an instance of itself, which is left out.</source>
        <translation>「%1」は自身のインスタンスを含んでいるため、そのインスタンスを除外します。</translation>
    </message>
    <message>
        <source>Instances nest at most %1 deep.</source>
        <translation>インスタンスの入れ子は%1階層までです。</translation>
    </message>
    <message>
        <source>Every node but the first needs a name and a parent.</source>
        <translation>最初のノード以外には名前と親が必要です。</translation>
    </message>
    <message>
        <source>Nodes nest at most %1 deep.</source>
        <translation>ノードの入れ子は%1階層までです。</translation>
    </message>
    <message>
        <source>Another node is called &quot;%1&quot;, so this one is &quot;%2&quot;.</source>
        <translation>「%1」という名前のノードが他にあるため、「%2」になります。</translation>
    </message>
    <message>
        <source>The scene has no nodes.</source>
        <translation>シーンにノードがありません。</translation>
    </message>
    <message>
        <source>Godot does not allow these names, so it has them with an underscore: %1.</source>
        <translation>次の名前はGodotで使えないため、アンダースコアに置き換えられます: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2 in the scene, but a %3 in the level. Give one of them another name.</source>
        <translation>「%1」はシーンでは %2 ですが、レベルでは %3 です。一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>These groups keep the transforms that they have in the level: %1.</source>
        <translation>次のグループはレベル内のトランスフォームを維持します: %1。</translation>
    </message>
    <message>
        <source>These have their new names only in Camber, because they are inherited or the level refers to them: %1.</source>
        <translation>次のものは継承されているかレベルから参照されているため、新しい名前はCamber内でのみ使われます: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now has a copy of its own in the level. &quot;%2&quot;, which others may use, is unchanged.</source>
        <translation>「%1」はレベル内に専用のコピーを持つようになりました。他で使われている可能性のある「%2」は変更されていません。</translation>
    </message>
    <message>
        <source>Godot 3 cuts corners by up to half the bake interval. Lower it for a closer fit: %1.</source>
        <translation>Godot 3は最大でベイク間隔の半分だけ角をショートカットします。精度を上げるには間隔を小さくしてください: %1。</translation>
    </message>
    <message>
        <source>These have nowhere to go, or lap over 100 times a second, so they stand still in Godot: %1.</source>
        <translation>次のものは進む先がないか毎秒100周を超えるため、Godotでは静止します: %1。</translation>
    </message>
    <message>
        <source>Camber&apos;s metadata on &quot;%1&quot; is damaged, or is for another type of node, and was ignored.</source>
        <translation>「%1」のCamberメタデータは破損しているか別のタイプのノード用のため、無視しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found, so what it holds is left out.</source>
        <translation>「%1」が見つからないため、その内容を除外します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, so what it holds is left out.</source>
        <translation>「%1」を読み込めないため、その内容を除外します。</translation>
    </message>
    <message>
        <source>Warnings not listed: %1.</source>
        <translation>表示していない警告: %1。</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>このテキストには閉じ引用符がありません。</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>この括弧は閉じられていません。</translation>
    </message>
    <message>
        <source>This bracket does not match the one that is open.</source>
        <translation>この括弧は開き括弧と対応していません。</translation>
    </message>
    <message>
        <source>Values nest at most %1 deep.</source>
        <translation>値の入れ子は%1階層までです。</translation>
    </message>
    <message>
        <source>A value is expected here.</source>
        <translation>ここには値が必要です。</translation>
    </message>
    <message>
        <source>A Godot file starts with [gd_scene] or [gd_resource], and this one does not.</source>
        <translation>Godotファイルは [gd_scene] か [gd_resource] で始まりますが、このファイルは違います。</translation>
    </message>
    <message>
        <source>A Godot file may hold at most %1 nodes and resources.</source>
        <translation>Godotファイルに含められるノードとリソースは%1個までです。</translation>
    </message>
    <message>
        <source>The file has a merge conflict here.</source>
        <translation>ファイルのこの位置にマージの競合があります。</translation>
    </message>
    <message>
        <source>&quot;name = value&quot; is expected here.</source>
        <translation>ここには &quot;name = value&quot; が必要です。</translation>
    </message>
    <message>
        <source>The file has format %1. Camber reads formats 2 to %2, which Godot 3 and 4 write.</source>
        <translation>ファイルの形式は%1です。Camberが読み込めるのは、Godot 3と4が書き出す形式2～%2です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>「%1」は true か false である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number within ±%2.</source>
        <translation>「%1」は±%2以内の数値である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold %2 numbers within ±%3.</source>
        <translation>「%1」には±%3以内の数値が%2個必要です。</translation>
    </message>
    <message>
        <source>A Godot file may hold at most %1 properties.</source>
        <translation>Godot ファイルに含められるプロパティは最大 %1 個です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a frustum projection, which stays in the level. Camber shows a perspective.</source>
        <translation>「%1」は視錐台投影で、レベルではそのまま残ります。Camberでは透視投影で表示します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be given another parent, because it is the root, is inherited, or is referred to by its path. Put it back where it was, as &quot;%2&quot;, and move it in Godot.</source>
        <translation>「%1」はルートであるか、継承されているか、ノードパスで参照されているため、親を変更できません。「%2」として元の場所に戻し、Godotで移動してください。</translation>
    </message>
    <message>
        <source>These are within a scene that was not found, so their changes were not saved: %1.</source>
        <translation>次のノードは見つからないシーンの中にあるため、変更は保存されませんでした: %1。</translation>
    </message>
    <message>
        <source>Godot 3 has no side offset for a follower that does not rotate: %1.</source>
        <translation>Godot 3では、回転しないフォロワーに横オフセットがありません: %1。</translation>
    </message>
    <message>
        <source>Godot 3&apos;s followers face along the path, not at a target: %1.</source>
        <translation>Godot 3のフォロワーは対象ではなくパスの方向を向きます: %1。</translation>
    </message>
    <message>
        <source>Godot 3 does not turn the offsets of a follower that does not turn: %1.</source>
        <translation>Godot 3では、向きを変えないフォロワーのオフセットは回転しません: %1。</translation>
    </message>
    <message>
        <source>Animations that are not playing are only metadata in Godot: %1.</source>
        <translation>再生中でないアニメーションは、Godotではメタデータだけになります: %1。</translation>
    </message>
    <message>
        <source>These tracks do not play in Godot: %1.</source>
        <translation>次のトラックはGodotでは再生されません: %1。</translation>
    </message>
    <message>
        <source>Godot 3 has no smooth tilt, and blends it evenly: %1.</source>
        <translation>Godot 3には滑らかなチルトがなく、均等に補間されます: %1。</translation>
    </message>
    <message>
        <source>Godot&apos;s curves have no smooth tilt, so only the followers that Camber moves bank smoothly: %1.</source>
        <translation>Godotのカーブには滑らかなチルトがないため、滑らかにバンクするのはCamberが動かすフォロワーだけです: %1。</translation>
    </message>
    <message>
        <source>Camber only shows these nodes of the level, so their tracks do not play in Godot: %1.</source>
        <translation>レベルの次のノードはCamberでは表示されるだけなので、トラックはGodotで再生されません: %1。</translation>
    </message>
    <message>
        <source>These take too long to repeat their motion, so Godot gets only its first minutes: %1.</source>
        <translation>次のノードは動きが繰り返すまでに時間がかかりすぎるため、Godotには最初の数分だけが渡されます: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in its scene any more, so what is set for it here has no effect.</source>
        <translation>「%1」は元のシーンにもう存在しないため、ここでの設定は効果がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not there, so Godot puts its child &quot;%2&quot; at the top of the scene.</source>
        <translation>「%1」がないため、Godotはその子「%2」をシーンの最上位に置きます。</translation>
    </message>
    <message>
        <source>Camber cannot find &quot;%1&quot; within &quot;%2&quot;, so it and what is under it may be elsewhere in Godot.</source>
        <translation>「%2」の中に「%1」が見つからないため、このノードとその下のノードはGodotでは別の位置になる可能性があります。</translation>
    </message>
    <message>
        <source>The layout of &quot;%1&quot; depends on text, pictures, a theme or a container that Camber does not measure, so it may be elsewhere in Godot.</source>
        <translation>「%1」のレイアウトはCamberが測定しないテキスト、画像、テーマ、コンテナーに依存するため、Godotでは別の位置になる可能性があります。</translation>
    </message>
    <message>
        <source>The parallax layer &quot;%1&quot; is shown where Godot&apos;s editor has it. In the game, a camera adds its offsets.</source>
        <translation>視差レイヤー「%1」はGodotのエディターと同じ位置に表示されます。ゲームではカメラによるオフセットが加わります。</translation>
    </message>
    <message>
        <source>This is one of Godot&apos;s binary files, which Camber does not write. In Godot, save it as .tscn or .tres.</source>
        <translation>これはGodotのバイナリファイルで、Camberは書き込めません。Godotで.tscnまたは.tresとして保存してください。</translation>
    </message>
    <message>
        <source>The CSG under &quot;%1&quot; would take too long, so some of it is not cut.</source>
        <translation>「%1」の下のCSGは時間がかかりすぎるため、一部は切り取られません。</translation>
    </message>
    <message>
        <source>The level&apos;s meshes are past the limit of %1 different triangles. The rest is left out.</source>
        <translation>レベルのメッシュが、異なる三角形の上限(%1個)を超えています。残りは省かれます。</translation>
    </message>
    <message>
        <source>The vertices of this mesh are damaged, so it is left out.</source>
        <translation>このメッシュは頂点が破損しているため、省かれます。</translation>
    </message>
    <message>
        <source>This binary file is damaged or cut short, near byte %1.</source>
        <translation>このバイナリファイルは%1バイト付近で破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Unpacked and spelled as text, this binary file is larger than the limit of %1 MiB.</source>
        <translation>このバイナリファイルは、展開してテキストにすると上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>This binary file is compressed in a way that Camber does not read. Save it again in Godot.</source>
        <translation>このバイナリファイルはCamberが読めない方式で圧縮されています。Godotで保存し直してください。</translation>
    </message>
    <message>
        <source>The list of nodes in this binary scene is damaged.</source>
        <translation>このバイナリシーンのノード一覧が破損しています。</translation>
    </message>
    <message>
        <source>The binary file has format %1. Camber reads formats 3 to %2, which Godot 3 and 4 write.</source>
        <translation>バイナリファイルの形式は%1です。CamberはGodot 3と4が書き出す形式3から%2を読み込みます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of file that Camber reads, so what it holds is left out.</source>
        <translation>「%1」はCamberが読める種類のファイルではないため、その内容は省かれます。</translation>
    </message>
    <message>
        <source>The level&apos;s own nodes are hidden or shown only in Camber, not in the game: %1.</source>
        <translation>レベル自身のノードの表示と非表示はCamber内だけのもので、ゲームには反映されません: %1。</translation>
    </message>
    <message>
        <source>Camber only shows the level&apos;s own nodes. Change these in Godot: %1.</source>
        <translation>Camberはレベル自身のノードを表示するだけです。次はGodotで変更してください: %1。</translation>
    </message>
    <message>
        <source>Only Godot 4 gets meshes and copies. For Godot 3, export these as glTF: %1.</source>
        <translation>メッシュとコピーを受け取るのは Godot 4 だけです。Godot 3 には glTF でエクスポートしてください: %1。</translation>
    </message>
    <message>
        <source>These belong to another scene, and keep the meshes that they have there. Edit them in that scene: %1.</source>
        <translation>これらは別のシーンに属しており、そこでのメッシュのままです。そのシーンで編集してください: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs another type in Godot, now that it has moved into or out of a repeat. Cut it and paste it there instead.</source>
        <translation>「%1」はリピートの内外へ移動したため、Godot では別の型が必要です。代わりに切り取って貼り付けてください。</translation>
    </message>
    <message>
        <source>Channels other than fov are only metadata in Godot: %1.</source>
        <translation>fov 以外のチャンネルは Godot ではメタデータのみです: %1。</translation>
    </message>
    <message>
        <source>The CamberTiming nodes of these have a script of yours, and so send no signal at markers: %1.</source>
        <translation>これらの CamberTiming ノードには独自のスクリプトがあるため、マーカーでシグナルを送りません: %1。</translation>
    </message>
    <message>
        <source>Godot 3 gets one follower of a wave, and never hides it: %1.</source>
        <translation>Godot 3 にはウェーブのフォロワーが 1 つだけ渡され、非表示になりません: %1。</translation>
    </message>
    <message>
        <source>In Godot 3, these cameras do not show another: %1.</source>
        <translation>Godot 3 では、これらのカメラは別のカメラを映しません: %1。</translation>
    </message>
    <message>
        <source>The CamberTiming nodes of these waves have a script of yours, and so make no copies: %1.</source>
        <translation>これらのウェーブの CamberTiming ノードには独自のスクリプトがあるため、コピーは作られません: %1。</translation>
    </message>
    <message>
        <source>In Godot, the copies of these waves repeat the first one&apos;s moves and turns, though their target or path is elsewhere by then: %1.</source>
        <translation>Godot では、これらのウェーブのコピーは、ターゲットやパスが移動していても先頭と同じ動きと旋回を繰り返します: %1。</translation>
    </message>
    <message>
        <source>In Godot 3, these stay on their own path at junctions: %1.</source>
        <translation>Godot 3 では、次のフォロワーは分岐点でも自分のパスにとどまります: %1。</translation>
    </message>
    <message>
        <source>In Godot, these take their first trip&apos;s way at junctions on every trip: %1.</source>
        <translation>Godot では、次のフォロワーは分岐点で毎回、初回と同じ道を通ります: %1。</translation>
    </message>
</context>
<context>
    <name>Load</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file ends too early: it may have been cut short.</source>
        <translation>ファイルが予期せず終わっています。途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>There is an unresolved merge conflict here.</source>
        <translation>ここに未解決のマージの競合があります。</translation>
    </message>
    <message>
        <source>JSON does not allow comments.</source>
        <translation>JSONではコメントを使えません。</translation>
    </message>
    <message>
        <source>JSON does not allow a comma before a closing bracket.</source>
        <translation>JSONでは閉じ括弧の前にカンマを置けません。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>有効なJSONではありません: %1。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1.</source>
        <translation>ファイルの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>「%1」は %2 ではなく true か false である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>「%1」は %2 ではなく数値である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3, not %4.</source>
        <translation>「%1」は %4 ではなく%2～%3の範囲である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes, not %2.</source>
        <translation>「%1」は %2 ではなく引用符で囲んだテキストである必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers, not %3.</source>
        <translation>「%1」は %3 ではなく%2個の数値のリストである必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of %2, not %3.</source>
        <translation>「%1」は %3 ではなく %2 のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in { }, not %2.</source>
        <translation>「%1」は %2 ではなく { } で囲んだオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 が2回指定されています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in [ ], not %2.</source>
        <translation>「%1」は %2 ではなく [ ] で囲んだリストである必要があります。</translation>
    </message>
    <message>
        <source>The marker &quot;%1&quot; was moved to %2: &quot;at&quot; is a point&apos;s index plus a fraction, from 0 to %3 on this path.</source>
        <translation>マーカー「%1」を%2に移動しました。&quot;at&quot; はポイントのインデックスに小数部を加えた値で、このパスでは0～%3です。</translation>
    </message>
    <message>
        <source>The path has more than the limit of %1 channels.</source>
        <translation>パスのチャンネル数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>This is not a Camber scene: it lacks &quot;format&quot;: &quot;camber&quot;.</source>
        <translation>これはCamberシーンではありません。&quot;format&quot;: &quot;camber&quot; がありません。</translation>
    </message>
    <message>
        <source>This scene has version %1, and this Camber reads up to version %2. Open it with a newer Camber.</source>
        <translation>このシーンはバージョン%1ですが、このCamberが読めるのはバージョン%2までです。新しいCamberで開いてください。</translation>
    </message>
    <message>
        <source>This node has no &quot;type&quot;.</source>
        <translation>このノードには &quot;type&quot; がありません。</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 nodes.</source>
        <translation>シーンのノード数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>Nodes are nested deeper than the limit of %1.</source>
        <translation>ノードの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 points.</source>
        <translation>シーンのポイント数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was renamed &quot;%2&quot;: sibling names are unique and hold no &quot;/&quot;.</source>
        <translation>「%1」を「%2」に変更しました。名前は兄弟ノードと重複できず、&quot;/&quot; も使えません。</translation>
    </message>
    <message>
        <source>The paths would need about %1 baked samples, over the limit of %2. Raise their bake intervals.</source>
        <translation>パスに約%1個のベイク済みサンプルが必要で、上限の%2を超えます。ベイク間隔を大きくしてください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it is a text file, save it again with the UTF-8 encoding.</source>
        <translation>UTF-8のテキストではありません。テキストファイルであれば、UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>A scene holds at most %1 markers, tracks, keys, silenced rules and export targets in all.</source>
        <translation>シーンに含められるマーカー、トラック、キー、抑制したルール、エクスポート先は合計 %1 個までです。</translation>
    </message>
</context>
<context>
    <name>NodeType</name>
    <message>
        <source>Holds other nodes and moves them together.</source>
        <translation>他のノードをまとめ、一緒に動かします。</translation>
    </message>
    <message>
        <source>A Bézier curve for things to move along.</source>
        <translation>物を沿わせて動かすベジェカーブです。</translation>
    </message>
    <message>
        <source>Rides its parent path and carries its children.</source>
        <translation>親のパスに沿って動き、子ノードを運びます。</translation>
    </message>
    <message>
        <source>A view to look through or to ride.</source>
        <translation>のぞいたりライドしたりするための視点です。</translation>
    </message>
    <message>
        <source>A simple form that stands in for a thing in the game.</source>
        <translation>ゲーム内の物の代わりとなる単純な形です。</translation>
    </message>
    <message>
        <source>Static Body</source>
        <translation>静的ボディ</translation>
    </message>
    <message>
        <source>A floor or a wall, made of the shapes under it.</source>
        <translation>子のシェイプでできた床や壁です。</translation>
    </message>
    <message>
        <source>Animatable Body</source>
        <translation>可動ボディ</translation>
    </message>
    <message>
        <source>A moving platform, which carries and pushes.</source>
        <translation>物を運んだり押したりする動く足場です。</translation>
    </message>
    <message>
        <source>Rigid Body</source>
        <translation>リジッドボディ</translation>
    </message>
    <message>
        <source>Falls, tumbles and is pushed.</source>
        <translation>落下し、転がり、押されて動きます。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Walks, jumps and rides platforms.</source>
        <translation>歩き、ジャンプし、足場に乗ります。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Tells scripts when a body enters or leaves its shapes.</source>
        <translation>ボディがシェイプに出入りしたことをスクリプトに通知します。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Waypoint Path</source>
        <translation>ウェイポイントパス</translation>
    </message>
    <message>
        <source>A path through its children, in tree order.</source>
        <translation>子ノードをツリーの順に通るパスです。</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>A ribbon of water that can carve its bed.</source>
        <translation>川床を掘削できるリボン状の水面です。</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>フォロワー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Ground from a heightmap, or generated hills.</source>
        <translation>ハイトマップによる地面、または自動生成の丘です。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景モデル</translation>
    </message>
    <message>
        <source>Your level&apos;s geometry, to see and snap to.</source>
        <translation>表示とスナップに使うレベルのジオメトリです。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A picture to trace over, or a sprite.</source>
        <translation>トレース用の画像、またはスプライトです。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Changes other nodes&apos; properties over time, by keys on the Timeline.</source>
        <translation>タイムラインのキーに従って、他のノードのプロパティを時間とともに変化させます。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>リピート</translation>
    </message>
    <message>
        <source>Copies of its children along its parent path.</source>
        <translation>親パスに沿って並ぶ子のコピー。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>A road, a pipe, rails or a wall along its parent path.</source>
        <translation>親パスに沿った道路、パイプ、レール、壁。</translation>
    </message>
    <message>
        <source>A textured strip along its parent path.</source>
        <translation>親パスに沿ったテクスチャ付きの帯。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>One more material for its parent sweep: for a road&apos;s sides, or a custom profile&apos;s edges.</source>
        <translation>親スイープの追加マテリアル。道路の側面やカスタム断面の辺に使います。</translation>
    </message>
    <message>
        <source>Bridge or Tunnel</source>
        <translation>橋またはトンネル</translation>
    </message>
    <message>
        <source>A stretch where its parent sweep leaves the terrain as it is.</source>
        <translation>親スイープが地形をそのままにする区間。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>A simple tree that needs no model file.</source>
        <translation>モデルファイルが不要なシンプルな木。</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>&quot;%1&quot; is not a number. Type one such as 12.5, 2*80 or +=5.</source>
        <translation>「%1」は数値ではありません。12.5、2*80、+=5 のように入力してください。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>It runs under the ground for %1, as much as %2 deep.</source>
        <translation>%1にわたって地中を通り、深さは最大%2です。</translation>
    </message>
    <message>
        <source>It goes %1 into the ground. Its limit is %2 clear.</source>
        <translation>地面に%1入り込んでいます。必要なクリアランスは%2です。</translation>
    </message>
    <message>
        <source>It comes within %1 of &quot;%2&quot;. Its limit is %3.</source>
        <translation>「%2」に%1まで接近しています。制限は%3です。</translation>
    </message>
    <message>
        <source>It runs into &quot;%1&quot;. Its limit is %2 clear.</source>
        <translation>「%1」にぶつかっています。必要なクリアランスは%2です。</translation>
    </message>
    <message>
        <source>It passes through &quot;%1&quot;.</source>
        <translation>「%1」を突き抜けています。</translation>
    </message>
    <message>
        <source>All of its points are in one place, so it has no length.</source>
        <translation>すべてのポイントが同じ位置にあるため、長さがありません。</translation>
    </message>
    <message>
        <source>It needs at least two points before its followers can move.</source>
        <translation>フォロワーが動くには、ポイントが2つ以上必要です。</translation>
    </message>
    <message>
        <source>It is too long for a bake interval of %1, so a wider one is used. Raise the interval, or split the path.</source>
        <translation>ベイク間隔%1に対して長すぎるため、より広い間隔を使用します。間隔を大きくするか、パスを分割してください。</translation>
    </message>
    <message>
        <source>It does not move, because its parent is not a %1D path. Drag it onto one in the scene tree.</source>
        <translation>親が%1Dパスではないため動きません。シーンツリーでパスの上にドラッグしてください。</translation>
    </message>
    <message>
        <source>It is Oriented, but its path has no up vectors, so it turns as XYZ does. Turn on the path&apos;s Up vectors.</source>
        <translation>Orientedですがパスに上ベクトルがないため、XYZと同じように回転します。パスの「上ベクトル」をオンにしてください。</translation>
    </message>
    <message>
        <source>It is set to look at &quot;%1&quot;, which is not there.</source>
        <translation>注視対象の「%1」が存在しません。</translation>
    </message>
    <message>
        <source>It has no Shape child, so nothing can enter it.</source>
        <translation>子にシェイプがないため、何も進入できません。</translation>
    </message>
    <message>
        <source>It has no Shape child, so nothing can touch it.</source>
        <translation>子にシェイプがないため、何も接触できません。</translation>
    </message>
    <message>
        <source>Its follower &quot;%1&quot; moves each frame and not in the physics step, so riders will slip.</source>
        <translation>フォロワー「%1」が物理ステップではなくフレームごとに動くため、乗っているものが滑ります。</translation>
    </message>
    <message>
        <source>Its script did not load.</source>
        <translation>スクリプトを読み込めませんでした。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルは存在しません。</translation>
    </message>
    <message>
        <source>Camber does not know the type &quot;%1&quot;. The node is kept, and acts as a group.</source>
        <translation>タイプ「%1」はCamberでは不明です。ノードは保持され、グループとして動作します。</translation>
    </message>
    <message>
        <source>These properties are kept, but have no effect: %1.</source>
        <translation>次のプロパティは保持されますが、効果はありません: %1。</translation>
    </message>
    <message>
        <source>It is scaled by %1, so its offsets and its followers&apos; speeds are not in the world&apos;s units.</source>
        <translation>スケールが%1のため、オフセットとフォロワーの速さがワールドの単位と一致しません。</translation>
    </message>
    <message>
        <source>Its file did not load.</source>
        <translation>ファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Its water climbs %1 in %2.</source>
        <translation>水面が%2の間に%1上っています。</translation>
    </message>
    <message>
        <source>Its inner bank folds over: it is %1 wide in a bend of radius %2.</source>
        <translation>内側の岸が折り重なっています。半径%2の曲がりで幅が%1あります。</translation>
    </message>
    <message>
        <source>Its water overlaps an earlier part of itself by %1.</source>
        <translation>水面が上流の部分と%1重なっています。</translation>
    </message>
    <message>
        <source>It turns %1 on the spot. Its limit is a radius of %2.</source>
        <translation>その場で%1曲がっています。制限は半径%2です。</translation>
    </message>
    <message>
        <source>It turns with a radius of %1. Its limit is %2.</source>
        <translation>半径%1で曲がっています。制限は%2です。</translation>
    </message>
    <message>
        <source>It climbs at %1. Its limit is %2.</source>
        <translation>上り勾配が%1です。制限は%2です。</translation>
    </message>
    <message>
        <source>It falls at %1. Its limit is %2.</source>
        <translation>下り勾配が%1です。制限は%2です。</translation>
    </message>
    <message>
        <source>It doubles back between points %1 and %2, turning %3 on the spot. Their handles are too long.</source>
        <translation>ポイント%1と%2の間で折り返し、その場で%3曲がっています。ハンドルが長すぎます。</translation>
    </message>
    <message>
        <source>Its direction jumps by %1 at point %2, whose handles are out of line.</source>
        <translation>ポイント%2のハンドルが一直線でないため、方向が急に%1変わります。</translation>
    </message>
    <message>
        <source>Points %1 and %2 are in one place.</source>
        <translation>ポイント%1と%2が同じ位置にあります。</translation>
    </message>
    <message>
        <source>Points %1 to %2 are in one place.</source>
        <translation>ポイント%1～%2が同じ位置にあります。</translation>
    </message>
    <message>
        <source>Its ends meet, but it is not closed.</source>
        <translation>両端が接していますが、閉じていません。</translation>
    </message>
    <message>
        <source>Its ends are only %1 apart, but it is not closed.</source>
        <translation>両端が%1しか離れていませんが、閉じていません。</translation>
    </message>
    <message>
        <source>It keeps level, so it spins by %1 where its path goes through the vertical.</source>
        <translation>水平を保つため、パスが垂直を越える所で%1回転します。</translation>
    </message>
    <message>
        <source>It runs inside &quot;%1&quot;.</source>
        <translation>「%1」の内部を通っています。</translation>
    </message>
    <message>
        <source>Its script does not compile.</source>
        <translation>スクリプトをコンパイルできません。</translation>
    </message>
    <message>
        <source>At %1 s, a key sets &quot;%2&quot; of &quot;%3&quot; to &quot;%4&quot;, which is not there.</source>
        <translation>%1秒のキーが「%3」の「%2」を、存在しない「%4」に設定しています。</translation>
    </message>
    <message>
        <source>Some of the level is not shown.</source>
        <translation>レベルの一部が表示されていません。</translation>
    </message>
    <message>
        <source>Fill needs a closed path.</source>
        <translation>塗りつぶしには閉じたパスが必要です。</translation>
    </message>
    <message>
        <source>It builds nothing, because From is not before To, or is past the path&apos;s end.</source>
        <translation>「開始」が「終了」より前にないか、パスの終端を越えているため、何も生成されません。</translation>
    </message>
    <message>
        <source>It has nothing to repeat. Give it a shape, a model or a picture as a child.</source>
        <translation>繰り返すものがありません。シェイプ、モデル、画像のいずれかを子にしてください。</translation>
    </message>
    <message>
        <source>Its profile is Custom, but it has no 2D path as a child to give the shape.</source>
        <translation>断面がカスタムですが、形を決める 2D パスが子にありません。</translation>
    </message>
    <message>
        <source>It has no effect, because its parent is not a sweep. Drag it onto one in the scene tree.</source>
        <translation>親がスイープではないため効果がありません。シーンツリーでスイープの上にドラッグしてください。</translation>
    </message>
    <message>
        <source>It builds nothing, because its parent is not a %1D path. Drag it onto one in the scene tree.</source>
        <translation>親が %1D パスではないため何も生成されません。シーンツリーでパスの上にドラッグしてください。</translation>
    </message>
    <message>
        <source>It is not built, because it would have over %1 triangles. Raise its tolerance, or shorten the path.</source>
        <translation>三角形が %1 個を超えるため生成されません。許容誤差を大きくするか、パスを短くしてください。</translation>
    </message>
    <message>
        <source>It is not built, because its copies would have over %1 triangles. Raise its spacing, or repeat something simpler.</source>
        <translation>コピーの三角形が %1 個を超えるため生成されません。間隔を広げるか、もっと単純なものを繰り返してください。</translation>
    </message>
    <message>
        <source>It is not built, because it would make over %1 copies. Raise its spacing, or lower its count.</source>
        <translation>コピーが %1 個を超えるため生成されません。間隔を広げるか、個数を減らしてください。</translation>
    </message>
    <message>
        <source>It is set to show &quot;%1&quot;, which is not there.</source>
        <translation>「%1」を映す設定ですが、存在しません。</translation>
    </message>
    <message>
        <source>It is linked with &quot;%1&quot;, which is not there.</source>
        <translation>「%1」とリンクしていますが、存在しません。</translation>
    </message>
    <message>
        <source>Its marker &quot;%1&quot; is set to look at &quot;%2&quot;, which is not there.</source>
        <translation>マーカー「%1」は「%2」を注視する設定ですが、存在しません。</translation>
    </message>
    <message>
        <source>At %1 s its aim jerks by %2 in one frame. Give its follower a Blend time or Damping.</source>
        <translation>%1 秒で向きが 1 フレームに %2 急変します。フォロワーにブレンド時間かダンピングを設定してください。</translation>
    </message>
    <message>
        <source>At %1 s it cuts into &quot;%2&quot;, and shows what is behind.</source>
        <translation>%1 秒で「%2」にめり込み、その裏側が映ります。</translation>
    </message>
    <message>
        <source>At %1 s its target &quot;%2&quot; is hidden by &quot;%3&quot;.</source>
        <translation>%1 秒でターゲット「%2」が「%3」に隠れます。</translation>
    </message>
    <message>
        <source>It ends on &quot;%1&quot;, but is not linked to it.</source>
        <translation>「%1」の上で終わっていますが、接続されていません。</translation>
    </message>
    <message>
        <source>It misses &quot;%1&quot; by %2, and is not linked to it.</source>
        <translation>「%1」から %2 ずれており、接続されていません。</translation>
    </message>
    <message>
        <source>It leaves &quot;%1&quot; with a kink of %2.</source>
        <translation>「%1」から %2 折れ曲がって分岐しています。</translation>
    </message>
    <message>
        <source>The roads that meet here overlap, because they do not part soon enough or are too steep.</source>
        <translation>ここで合流する道路は、離れるのが遅いか勾配が急すぎるため、重なっています。</translation>
    </message>
    <message>
        <source>There is no way out of this part. Look at its one-way paths.</source>
        <translation>この部分から出る道がありません。一方通行のパスを確認してください。</translation>
    </message>
    <message>
        <source>There is no way into this part. Look at its links and its one-way paths.</source>
        <translation>この部分へ入る道がありません。接続と一方通行のパスを確認してください。</translation>
    </message>
    <message>
        <source>There is no way along the paths to its stop &quot;%1&quot;.</source>
        <translation>経由地「%1」へ至る道がパス上にありません。</translation>
    </message>
    <message>
        <source>Its paths were changed outside Camber, and it no longer follows them.</source>
        <translation>パスが Camber の外で変更されたため、パスに沿っていません。</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Keep its velocity</source>
        <translation>速度を維持</translation>
    </message>
    <message>
        <source>All but downward</source>
        <translation>下向き以外を維持</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>維持しない</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>In Play, W, A, S and D move it and Space makes it jump.</source>
        <translation>プレイ中、W、A、S、Dで移動し、Spaceでジャンプします。</translation>
    </message>
    <message>
        <source>Walk speed</source>
        <translation>歩行速度</translation>
    </message>
    <message>
        <source>How fast the keys move it, on the floor and in the air.</source>
        <translation>床の上と空中でキー操作により動く速さです。</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>ジャンプ速度</translation>
    </message>
    <message>
        <source>Its upward speed as it leaves the floor. It rises by this squared, over twice its gravity.</source>
        <translation>床を離れるときの上向きの速さです。この値の2乗を重力の2倍で割った高さまで上がります。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How quickly it falls. Use 0 for a 2D game seen from above.</source>
        <translation>落下の加速度です。見下ろし型の2Dゲームでは0にします。</translation>
    </message>
    <message>
        <source>Max floor angle</source>
        <translation>床の最大角度</translation>
    </message>
    <message>
        <source>Anything steeper is a wall, which it slides down.</source>
        <translation>これより急な面は壁になり、滑り落ちます。</translation>
    </message>
    <message>
        <source>Carried by</source>
        <translation>乗れる床</translation>
    </message>
    <message>
        <source>The layers of the floors that carry it as they move.</source>
        <translation>動くときにこのノードを運ぶ床のレイヤーです。</translation>
    </message>
    <message>
        <source>Leaving a floor</source>
        <translation>床を離れる時</translation>
    </message>
    <message>
        <source>How much of a moving floor&apos;s velocity it keeps when it jumps or steps off.</source>
        <translation>動く床からジャンプしたり降りたりするときに、床の速度をどれだけ維持するかです。</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>検知対象</translation>
    </message>
    <message>
        <source>The layers of the bodies that it reports.</source>
        <translation>検知するボディのレイヤーです。</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>キネマティック</translation>
    </message>
    <message>
        <source>Goes where its node is put, instead of falling.</source>
        <translation>落下せず、ノードが置かれた位置に動きます。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>How hard it is for other rigid bodies to push.</source>
        <translation>他のリジッドボディからの押されにくさです。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The velocity that it starts with, in world space.</source>
        <translation>ワールド空間での初速度です。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How well rigid bodies grip it: 0 is ice.</source>
        <translation>リジッドボディの滑りにくさです。0は氷です。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>The part of its speed that a rigid body keeps in a collision.</source>
        <translation>衝突時にリジッドボディが保つ速さの割合です。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>The layers that it is on, for areas and for characters that stand on it.</source>
        <translation>所属するレイヤーです。エリアや、上に立つキャラクターが参照します。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>再生中</translation>
    </message>
    <message>
        <source>Turn it off for an animation that waits until a script turns it on.</source>
        <translation>スクリプトがオンにするまで待機させるには、オフにします。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Starts again at its end.</source>
        <translation>最後まで進むと最初から繰り返します。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>When it ends. With 0 it ends at its last key.</source>
        <translation>終了する時間です。0の場合は最後のキーで終了します。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Grey levels</source>
        <translation>グレースケール</translation>
    </message>
    <message>
        <source>Terrain-RGB</source>
        <translation>Terrain-RGB</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Yが上</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Zが上</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where it is, relative to its parent.</source>
        <translation>親を基準とした位置です。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Angles about X, Y and Z, applied in YXZ order.</source>
        <translation>X、Y、Z軸まわりの角度で、YXZの順に適用されます。</translation>
    </message>
    <message>
        <source>The clockwise angle, relative to its parent.</source>
        <translation>親を基準とした時計回りの角度です。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Stretches it and its children along its own axes.</source>
        <translation>自身と子ノードをローカル軸に沿って伸縮します。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>A locked node and its children cannot be picked or edited in the viewport.</source>
        <translation>ロックされたノードとその子は、ビューポートで選択も編集もできません。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>A Lua file that runs when you simulate or play.</source>
        <translation>シミュレートやプレイの際に実行されるLuaファイルです。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>アスペクト比</translation>
    </message>
    <message>
        <source>The picture&apos;s width divided by its height.</source>
        <translation>画面の幅を高さで割った値です。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>At 1 the picture is 720 pixels high; at 2, 360.</source>
        <translation>画面の高さは1で720ピクセル、2で360ピクセルになります。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>The angle from the bottom of the picture to the top.</source>
        <translation>画面の下端から上端までの角度です。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近クリップ</translation>
    </message>
    <message>
        <source>Nothing nearer than this is drawn.</source>
        <translation>これより近いものは描画されません。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>遠クリップ</translation>
    </message>
    <message>
        <source>Nothing further than this is drawn.</source>
        <translation>これより遠いものは描画されません。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>Its form, centred on the node.</source>
        <translation>ノードを中心とする形です。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The full size of the box.</source>
        <translation>ボックス全体のサイズです。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Half of its width.</source>
        <translation>幅の半分です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Its full height, rounded ends included.</source>
        <translation>丸い両端を含む全体の高さです。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colour that the shape is drawn in.</source>
        <translation>シェイプの描画色です。</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>A PNG, RAW, TIFF or EXR file. Without one, hills are generated.</source>
        <translation>PNG、RAW、TIFF、EXRのいずれかのファイルです。指定しない場合は丘が生成されます。</translation>
    </message>
    <message>
        <source>Its extent along X and Z, centred on the node.</source>
        <translation>ノードを中心とするX方向とZ方向の広さです。</translation>
    </message>
    <message>
        <source>Height scale</source>
        <translation>高さスケール</translation>
    </message>
    <message>
        <source>The height of white above black. Samples that are already heights are multiplied by it.</source>
        <translation>黒に対する白の高さです。すでに高さを表すサンプルには、この値が乗算されます。</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>高さオフセット</translation>
    </message>
    <message>
        <source>The height of a sample of zero.</source>
        <translation>値が0のサンプルの高さです。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Each number gives different generated hills.</source>
        <translation>数値ごとに異なる丘が生成されます。</translation>
    </message>
    <message>
        <source>RAW columns</source>
        <translation>RAW列数</translation>
    </message>
    <message>
        <source>The samples in one row of a RAW file; 0 if it is square.</source>
        <translation>RAWファイルの1行のサンプル数です。正方形の場合は0にします。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>単位スケール</translation>
    </message>
    <message>
        <source>The metres in one unit of a file that does not say: 0.01 for centimetres.</source>
        <translation>単位の指定がないファイルの1単位あたりのメートル数です。センチメートルなら0.01です。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Choose Z if the level lies on its side.</source>
        <translation>レベルが横倒しになる場合はZを選びます。</translation>
    </message>
    <message>
        <source>Height clip</source>
        <translation>高さクリップ</translation>
    </message>
    <message>
        <source>Hides the upper floors, so that you can draw on the lower ones.</source>
        <translation>下の階に描けるように、上の階を非表示にします。</translation>
    </message>
    <message>
        <source>Clip above</source>
        <translation>クリップ高度</translation>
    </message>
    <message>
        <source>Whatever is higher than this in the world is neither drawn nor snapped to.</source>
        <translation>ワールドでこれより高いものは描画されず、スナップの対象にもなりません。</translation>
    </message>
    <message>
        <source>The picture, drawn centred on the node.</source>
        <translation>ノードを中心に描画される画像です。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Lower it to see a path better while you trace.</source>
        <translation>下げると、トレース中にパスが見やすくなります。</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>均等に分散</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>By parameter, as Godot</source>
        <translation>Godot 方式</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>None: keep rotation</source>
        <translation>なし: 回転を維持</translation>
    </message>
    <message>
        <source>Y: turn only</source>
        <translation>Y: 旋回のみ</translation>
    </message>
    <message>
        <source>XY: turn and climb</source>
        <translation>XY: 旋回と上下</translation>
    </message>
    <message>
        <source>XYZ: level, then tilt</source>
        <translation>XYZ: 水平+チルト</translation>
    </message>
    <message>
        <source>Oriented: can loop</source>
        <translation>Oriented: 宙返り可</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>フレームごと</translation>
    </message>
    <message>
        <source>Each physics step</source>
        <translation>物理ステップごと</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じたパス</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>最後のポイントを最初のポイントにつなぎます。</translation>
    </message>
    <message>
        <source>A Catmull-Rom curve through the waypoints, instead of straight lines.</source>
        <translation>直線ではなく、ウェイポイントを通るCatmull-Romカーブにします。</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>掘削</translation>
    </message>
    <message>
        <source>Cuts the river&apos;s bed into the terrain. The heightmap file is not changed.</source>
        <translation>地形に川床を掘削します。ハイトマップのファイルは変更されません。</translation>
    </message>
    <message>
        <source>Bank width</source>
        <translation>岸の幅</translation>
    </message>
    <message>
        <source>How far the carved banks take to meet the terrain.</source>
        <translation>掘削した岸が地形につながるまでの距離です。</translation>
    </message>
    <message>
        <source>Height above</source>
        <translation>地上高</translation>
    </message>
    <message>
        <source>How far above the ground snapping and fitting put points.</source>
        <translation>スナップや地面に合わせる操作でポイントを置く、地面からの高さです。</translation>
    </message>
    <message>
        <source>Up vectors</source>
        <translation>上ベクトル</translation>
    </message>
    <message>
        <source>Carries &quot;up&quot; along the curve without flipping, which Oriented followers need to ride through loops.</source>
        <translation>「上」の向きを反転させずにカーブに沿って運びます。Orientedのフォロワーが宙返りするのに必要です。</translation>
    </message>
    <message>
        <source>Tilt blending</source>
        <translation>チルト補間</translation>
    </message>
    <message>
        <source>How tilt changes between points. Smooth goes by distance, and rolls without a jerk at each point.</source>
        <translation>ポイント間でのチルトの変化の仕方です。「スムーズ」は距離を基準とし、各ポイントでも滑らかにロールします。</translation>
    </message>
    <message>
        <source>Seam twist</source>
        <translation>継ぎ目のねじれ</translation>
    </message>
    <message>
        <source>What happens to the twist that is left where a closed curve meets itself.</source>
        <translation>閉じたカーブの継ぎ目に残るねじれの扱い方です。</translation>
    </message>
    <message>
        <source>Bake interval</source>
        <translation>ベイク間隔</translation>
    </message>
    <message>
        <source>The greatest distance between baked samples.</source>
        <translation>ベイク済みサンプル間の最大距離です。</translation>
    </message>
    <message>
        <source>The colour that the path is drawn in.</source>
        <translation>パスの描画色です。</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>線の幅</translation>
    </message>
    <message>
        <source>Above 0, the path is a visible rope or rail this wide.</source>
        <translation>0より大きいと、パスがこの幅のロープやレールとして表示されます。</translation>
    </message>
    <message>
        <source>Min turn radius</source>
        <translation>最小旋回半径</translation>
    </message>
    <message>
        <source>A tighter bend is listed as an error. 0 is not checked.</source>
        <translation>これより急な曲がりはエラーになります。0の場合はチェックしません。</translation>
    </message>
    <message>
        <source>Max slope</source>
        <translation>最大勾配</translation>
    </message>
    <message>
        <source>A steeper part is listed as an error. 0 is not checked.</source>
        <translation>これより急な部分はエラーになります。0の場合はチェックしません。</translation>
    </message>
    <message>
        <source>Min clearance</source>
        <translation>最小クリアランス</translation>
    </message>
    <message>
        <source>Coming nearer than this to the ground or a wall is listed as an error. 0 is not checked.</source>
        <translation>地面や壁にこれより近づくとエラーになります。0の場合はチェックしません。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行距離</translation>
    </message>
    <message>
        <source>The distance along the path at which it starts.</source>
        <translation>開始位置をパスに沿った距離で表したものです。</translation>
    </message>
    <message>
        <source>Progress ratio</source>
        <translation>進行率</translation>
    </message>
    <message>
        <source>The progress as a part of the length: 0 is the start and 1 the end.</source>
        <translation>全長に対する進行距離の割合です。0が始点、1が終点です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast it moves along the path. Negative runs backwards.</source>
        <translation>パスに沿って動く速さです。負の値では逆走します。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>終点での動作</translation>
    </message>
    <message>
        <source>Whether it stops, starts again or turns back.</source>
        <translation>停止するか、最初から繰り返すか、折り返すかを選びます。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How quickly it can gain speed. Above 0, it starts from rest; 0 is unlimited.</source>
        <translation>加速の上限です。0より大きいと静止状態から発進します。0は無制限です。</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>減速度</translation>
    </message>
    <message>
        <source>How quickly it can lose speed. 0 is unlimited.</source>
        <translation>減速の上限です。0は無制限です。</translation>
    </message>
    <message>
        <source>Cornering</source>
        <translation>コーナリング</translation>
    </message>
    <message>
        <source>The sideways acceleration that it slows for bends to stay within. 0 is unlimited.</source>
        <translation>横方向の加速度の上限です。これを超えないよう曲がりで減速します。0は無制限です。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Above 0, its speeds are scaled so that one trip takes this long.</source>
        <translation>0より大きいと、1行程がこの時間になるよう速さが調整されます。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>How it turns with the path. XY and XYZ stay level; Oriented follows the path&apos;s up vectors.</source>
        <translation>パスに合わせた回転の仕方です。XYとXYZは水平を保ち、Orientedはパスの上ベクトルに従います。</translation>
    </message>
    <message>
        <source>Use tilt</source>
        <translation>チルトを使用</translation>
    </message>
    <message>
        <source>Banks by the tilt of the path&apos;s points.</source>
        <translation>パスのポイントのチルトに従ってバンクします。</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>注視対象</translation>
    </message>
    <message>
        <source>A node to face, instead of facing along the path.</source>
        <translation>パスの方向の代わりに向くノードです。</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>先読み距離</translation>
    </message>
    <message>
        <source>Faces the place this much further along the path, which steadies a camera. 0 faces along the tangent.</source>
        <translation>パス上でこの距離だけ先の位置を向き、カメラを安定させます。0では接線の方向を向きます。</translation>
    </message>
    <message>
        <source>Rotates</source>
        <translation>回転する</translation>
    </message>
    <message>
        <source>Turns its X axis along the path.</source>
        <translation>X軸をパスの方向に向けます。</translation>
    </message>
    <message>
        <source>Side offset</source>
        <translation>横オフセット</translation>
    </message>
    <message>
        <source>Moves it to the right of the direction of travel.</source>
        <translation>進行方向の右へずらします。</translation>
    </message>
    <message>
        <source>H offset</source>
        <translation>水平オフセット</translation>
    </message>
    <message>
        <source>Moves it along its own X axis.</source>
        <translation>自身のX軸に沿ってずらします。</translation>
    </message>
    <message>
        <source>V offset</source>
        <translation>垂直オフセット</translation>
    </message>
    <message>
        <source>Moves it along its own Y axis.</source>
        <translation>自身のY軸に沿ってずらします。</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3次</translation>
    </message>
    <message>
        <source>Follows the curve between baked samples, instead of straight lines.</source>
        <translation>ベイク済みサンプルの間を、直線ではなくカーブに沿って進みます。</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>更新タイミング</translation>
    </message>
    <message>
        <source>Whether it moves with each drawn frame or in the fixed step.</source>
        <translation>描画フレームごとに動くか、固定ステップで動くかを選びます。</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視投影</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Terrarium</source>
        <translation>Terrarium</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>リトルエンディアン</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>ビッグエンディアン</translation>
    </message>
    <message>
        <source>Camber, Godot</source>
        <translation>Camber、Godot</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>保存時のまま</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>Xを反転</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180°回転</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>Zを反転</translation>
    </message>
    <message>
        <source>Swap X and Z</source>
        <translation>XとZを入れ替え</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Swap, half turn</source>
        <translation>入れ替えて180°回転</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>As in game</source>
        <translation>ゲームと同じ</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Whether the game shows it and its children.</source>
        <translation>このノードと子ノードをゲームで表示するかどうかです。</translation>
    </message>
    <message>
        <source>In editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>What the editor hides is not drawn or snapped to. This never changes the game.</source>
        <translation>エディターで非表示のものは描画されず、スナップの対象にもなりません。ゲームには影響しません。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>An orthogonal camera shows things the same size however far away they are.</source>
        <translation>平行投影のカメラは、距離にかかわらず同じ大きさで映します。</translation>
    </message>
    <message>
        <source>The length from the bottom of the picture to the top.</source>
        <translation>画面の下端から上端までの長さです。</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>バイト順</translation>
    </message>
    <message>
        <source>Of a RAW file. Some programs call little-endian Windows, and big-endian Mac.</source>
        <translation>RAWファイルの設定です。リトルエンディアンをWindows、ビッグエンディアンをMacと呼ぶプログラムもあります。</translation>
    </message>
    <message>
        <source>Terrain-RGB and Terrarium pack metres into a picture&apos;s three colours.</source>
        <translation>Terrain-RGBとTerrariumは、メートル値を画像の3色に格納します。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
    </message>
    <message>
        <source>Choose Unity for a heightmap from Unity, so that paths exported for it lie on the same hills.</source>
        <translation>UnityのハイトマップではUnityを選ぶと、Unity向けにエクスポートしたパスが同じ丘の上に載ります。</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Flips or turns the heightmap, as seen from above.</source>
        <translation>上から見てハイトマップを反転または回転します。</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>高低を反転</translation>
    </message>
    <message>
        <source>For a heightmap whose largest sample is the lowest.</source>
        <translation>最大のサンプルが最も低いハイトマップ用です。</translation>
    </message>
    <message>
        <source>No overshoot</source>
        <translation>行き過ぎ防止</translation>
    </message>
    <message>
        <source>Allows for uneven spacing, so that the curve never doubles back (centripetal Catmull-Rom).</source>
        <translation>不均一な間隔を考慮し、カーブが逆戻りしないようにします(求心Catmull-Rom)。</translation>
    </message>
    <message>
        <source>A Godot level, or a model: glTF, GLB, OBJ or FBX.</source>
        <translation>Godotのレベル、またはモデル(glTF、GLB、OBJ、FBX)。</translation>
    </message>
    <message>
        <source>A Godot, Tiled or LDtk level.</source>
        <translation>Godot、Tiled、LDtkのレベル。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>The level&apos;s node or layer that it shows. Empty is all of it.</source>
        <translation>表示するレベルのノードまたはレイヤー。空の場合は全体です。</translation>
    </message>
    <message>
        <source>Dimmed</source>
        <translation>減光</translation>
    </message>
    <message>
        <source>Darkens it and what is below it, so that paths stand out.</source>
        <translation>これとその下のものを暗くして、パスを目立たせます。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>壁にする</translation>
    </message>
    <message>
        <source>Makes a wall of each of its tiles and sprites, for a layer with no collision shapes.</source>
        <translation>コリジョン形状のないレイヤー向けに、各タイルとスプライトを壁にします。</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>段差の高さ</translation>
    </message>
    <message>
        <source>It walks up onto anything no higher than this.</source>
        <translation>この高さまでの段差を歩いて上ります。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルサイズ</translation>
    </message>
    <message>
        <source>Above 0, the path runs straight between the centres of cells this large, as in LDtk.</source>
        <translation>0より大きい場合、LDtkと同様に、この大きさのセルの中心どうしを直線で結びます。</translation>
    </message>
    <message>
        <source>Tiled ID</source>
        <translation>TiledのID</translation>
    </message>
    <message>
        <source>The ID that an export to Tiled gives its object. 0 takes a free one.</source>
        <translation>Tiledへのエクスポート時にオブジェクトに付けるID。0の場合は空いているIDを使います。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両側</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>How far along the path it starts.</source>
        <translation>パスに沿った開始位置の距離。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>How far along the path it ends. 0 is the path&apos;s end.</source>
        <translation>パスに沿った終了位置の距離。0 はパスの終端です。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側</translation>
    </message>
    <message>
        <source>Which side of the path the offset goes to.</source>
        <translation>パスのどちら側にオフセットするか。</translation>
    </message>
    <message>
        <source>How far beside the path it is.</source>
        <translation>パスから横にどれだけ離れるか。</translation>
    </message>
    <message>
        <source>From edge</source>
        <translation>端から</translation>
    </message>
    <message>
        <source>Measures the side offset from the edge that the points&apos; widths give.</source>
        <translation>ポイントの幅で決まる端から横オフセットを測ります。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>高さオフセット</translation>
    </message>
    <message>
        <source>How far above the path it is.</source>
        <translation>パスからどれだけ上にあるか。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>架け渡し</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>曲げ</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Banked</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>地面の上</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>パスに沿う</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>すべて一緒に</translation>
    </message>
    <message>
        <source>One in turn</source>
        <translation>順番に 1 つ</translation>
    </message>
    <message>
        <source>One at random</source>
        <translation>ランダムに 1 つ</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子</translation>
    </message>
    <message>
        <source>Which of its children each copy has.</source>
        <translation>各コピーにどの子を使うか。</translation>
    </message>
    <message>
        <source>Vary place</source>
        <translation>位置のばらつき</translation>
    </message>
    <message>
        <source>How far a copy may stray from its place.</source>
        <translation>コピーが本来の位置からずれてよい距離。</translation>
    </message>
    <message>
        <source>Vary turn</source>
        <translation>回転のばらつき</translation>
    </message>
    <message>
        <source>How far a copy may be turned, either way.</source>
        <translation>コピーが左右に回転してよい角度。</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>大きさのばらつき</translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be: 0.2 is a fifth.</source>
        <translation>コピーがどれだけ大きく、または小さくなってよいか。0.2 は 5 分の 1 です。</translation>
    </message>
    <message>
        <source>Each number gives different variations.</source>
        <translation>数値ごとに異なるばらつきになります。</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>離す距離</translation>
    </message>
    <message>
        <source>Leaves out copies that are nearer than this to a sweep or a river. Fill always keeps off them.</source>
        <translation>スイープや川にこれより近いコピーを省きます。塗りつぶしは常にそれらを避けます。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Span stretches each copy from one place to the next, and Bend also curves it. Fill scatters copies inside a closed path. Pillars reach down to the ground.</source>
        <translation>架け渡しは各コピーを次の位置まで伸ばし、曲げはさらに湾曲させます。塗りつぶしは閉じたパスの内側にコピーを散らします。支柱は地面まで伸びます。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The distance between copies, which is evened out to fit. For Fill it is the least.</source>
        <translation>コピー間の距離。ちょうど収まるよう均等に調整されます。塗りつぶしでは最小距離です。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>How many copies each side has. 0 goes by the spacing.</source>
        <translation>片側あたりのコピー数。0 なら間隔に従います。</translation>
    </message>
    <message>
        <source>At points</source>
        <translation>ポイントごと</translation>
    </message>
    <message>
        <source>Puts one at each of the path&apos;s points.</source>
        <translation>パスの各ポイントに 1 つ置きます。</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Makes the first child a post, which stands at each end of a span.</source>
        <translation>最初の子を柱にして、各区間の両端に立てます。</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>置き方</translation>
    </message>
    <message>
        <source>How each copy is set down.</source>
        <translation>各コピーをどう置くか。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>チューブ</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>As the profile</source>
        <translation>断面に合わせる</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>Two lanes</source>
        <translation>2 車線</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>外側線</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>縞</translation>
    </message>
    <message>
        <source>Its colour, which also tints a pattern or a texture.</source>
        <translation>色。パターンやテクスチャにも色が付きます。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A picture that repeats along it.</source>
        <translation>沿って繰り返される画像。</translation>
    </message>
    <message>
        <source>A wall&apos;s height, a road&apos;s thickness or a rail&apos;s diameter. 0 is the profile&apos;s usual one.</source>
        <translation>壁の高さ、道路の厚さ、またはレールの直径。0 は断面の標準値です。</translation>
    </message>
    <message>
        <source>Point widths</source>
        <translation>ポイントの幅</translation>
    </message>
    <message>
        <source>Takes its width from the path&apos;s points, which then have knobs for it.</source>
        <translation>幅をパスのポイントから取ります。ポイントに幅のつまみが付きます。</translation>
    </message>
    <message>
        <source>Leans with the path&apos;s tilt. Otherwise it stays upright.</source>
        <translation>パスのチルトに合わせて傾きます。オフなら直立のままです。</translation>
    </message>
    <message>
        <source>Grade terrain</source>
        <translation>地形を整地</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain to meet its edges. The heightmap file is not changed.</source>
        <translation>端に合うように地形を切土・盛土します。ハイトマップのファイルは変更されません。</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>The width of the level ground beside each edge.</source>
        <translation>両端の脇にある平らな地面の幅。</translation>
    </message>
    <message>
        <source>Earth slope</source>
        <translation>のり面の勾配</translation>
    </message>
    <message>
        <source>How steep its cuttings and embankments are.</source>
        <translation>切土と盛土の急さ。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Its cross-section. A custom one is drawn as 2D paths below it.</source>
        <translation>断面の形。カスタム断面は子の 2D パスとして描きます。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>From side to side: a tube&apos;s diameter, or the gauge of rails. 0 is the profile&apos;s usual one.</source>
        <translation>左右の幅。チューブの直径やレールの軌間です。0 は断面の標準値です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Markings that need no texture file.</source>
        <translation>テクスチャファイルが不要な模様。</translation>
    </message>
    <message>
        <source>Repeat length</source>
        <translation>繰り返し長さ</translation>
    </message>
    <message>
        <source>The distance after which the pattern or texture repeats. 0 chooses one that suits it.</source>
        <translation>パターンやテクスチャが繰り返す距離。0 なら適した値を選びます。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>How far the mesh may be from the true surface. More gives fewer triangles.</source>
        <translation>メッシュが本来の面からずれてよい距離。大きいほど三角形が減ります。</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>マツ</translation>
    </message>
    <message>
        <source>Broadleaf</source>
        <translation>広葉樹</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The shape of its crown.</source>
        <translation>樹冠の形。</translation>
    </message>
    <message>
        <source>From its foot to its top.</source>
        <translation>根元からてっぺんまで。</translation>
    </message>
    <message>
        <source>The colour of its leaves.</source>
        <translation>葉の色。</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>映すカメラ</translation>
    </message>
    <message>
        <source>Another camera, whose place and lens it takes. Keys on this cut or blend between cameras.</source>
        <translation>位置とレンズを引き継ぐ別のカメラ。ここにキーを打つとカメラ間でカットまたはブレンドします。</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>イーズイン・アウト</translation>
    </message>
    <message>
        <source>Face travel</source>
        <translation>進行方向を向く</translation>
    </message>
    <message>
        <source>Faces the way that it is going, so that it turns round to go back.</source>
        <translation>進む方向を向くため、戻るときは向きを変えます。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>The fastest that it can turn. 0 is unlimited.</source>
        <translation>旋回できる最大の速さ。0 は無制限です。</translation>
    </message>
    <message>
        <source>Blend time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>How long it takes to turn when a marker or a key gives it another node to look at.</source>
        <translation>マーカーやキーで注視するノードが変わったときに、向きを変えるのにかかる時間。</translation>
    </message>
    <message>
        <source>Blend easing</source>
        <translation>ブレンドのイージング</translation>
    </message>
    <message>
        <source>How that turn starts and ends.</source>
        <translation>その旋回の始まり方と終わり方。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>ダンピング</translation>
    </message>
    <message>
        <source>Its aim trails behind by about this long, which smooths it.</source>
        <translation>向きがおよそこの時間だけ遅れて追従し、滑らかになります。</translation>
    </message>
    <message>
        <source>Aim offset</source>
        <translation>照準オフセット</translation>
    </message>
    <message>
        <source>Where its camera shows the target: right and up from the middle. 1 is the edge, and 0.33 is on a third.</source>
        <translation>カメラがターゲットを映す位置（中央から右と上）。1 は端、0.33 は三分割線上です。</translation>
    </message>
    <message>
        <source>How many of it set off, one after another, each with all that it carries.</source>
        <translation>次々に出発する数。それぞれが載せているものをすべて持ちます。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The time from one setting off to the next.</source>
        <translation>1 つが出発してから次が出発するまでの時間。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>When the first sets off. Each is hidden until it does.</source>
        <translation>先頭が出発する時刻。それぞれ出発までは非表示です。</translation>
    </message>
    <message>
        <source>Hide at end</source>
        <translation>終点で隠す</translation>
    </message>
    <message>
        <source>Hides each once it has stopped at the end of the path.</source>
        <translation>パスの終点で止まったものを非表示にします。</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>速度のばらつき</translation>
    </message>
    <message>
        <source>Each after the first goes up to this part faster or slower: 0.1 is a tenth.</source>
        <translation>2 番目以降は最大でこの割合だけ速く、または遅くなります。0.1 は 1 割です。</translation>
    </message>
    <message>
        <source>Vary offset</source>
        <translation>位置のばらつき</translation>
    </message>
    <message>
        <source>Each after the first keeps up to this far to one side.</source>
        <translation>2 番目以降は最大でこの距離だけ横にずれます。</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Linked copy of</source>
        <translation>リンクコピー元</translation>
    </message>
    <message>
        <source>Another path that it shares its points and markers with. An edit of either changes both.</source>
        <translation>ポイントとマーカーを共有する別のパス。どちらを編集しても両方が変わります。</translation>
    </message>
    <message>
        <source>Stay on this path</source>
        <translation>このパスにとどまる</translation>
    </message>
    <message>
        <source>Choose by weight</source>
        <translation>重みで選ぶ</translation>
    </message>
    <message>
        <source>Take each in turn</source>
        <translation>順番に選ぶ</translation>
    </message>
    <message>
        <source>Go by switches</source>
        <translation>切り替えに従う</translation>
    </message>
    <message>
        <source>Each number gives different variations, and different choices at junctions.</source>
        <translation>数値ごとに、ばらつきと分岐点での選択が変わります。</translation>
    </message>
    <message>
        <source>At junctions</source>
        <translation>分岐点では</translation>
    </message>
    <message>
        <source>Whether it turns onto the paths that are linked to its own, and how it chooses one.</source>
        <translation>接続されたパスへ曲がるかどうかと、その選び方。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>It takes the shortest way along other paths, through the empty groups below it. Turn this off to edit its points.</source>
        <translation>下にある空のグループを通り、他のパスに沿った最短の道を取ります。ポイントを編集するにはオフにします。</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Routes, and followers that choose, take it only from its start towards its end.</source>
        <translation>経路と、進路を選ぶフォロワーは、始点から終点の向きにだけ通ります。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How likely followers that choose by weight are to take it. With 0, no follower turns onto it.</source>
        <translation>重みで選ぶフォロワーがこのパスを選ぶ確からしさ。0 なら、どのフォロワーも入りません。</translation>
    </message>
    <message>
        <source>Switched to</source>
        <translation>切り替え先</translation>
    </message>
    <message>
        <source>Followers that go by switches turn onto it where they meet it. Keys, scripts and the game can set this.</source>
        <translation>切り替えに従うフォロワーは、このパスに出会うと曲がります。キー、スクリプト、ゲームから設定できます。</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>旋回半径</translation>
    </message>
    <message>
        <source>Where its followers turn from one path to another at an angle, they round the corner by this much.</source>
        <translation>フォロワーが角度のある別のパスへ曲がるとき、この大きさで角を丸めます。</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>縁石の半径</translation>
    </message>
    <message>
        <source>How round the corners are where it meets other roads. 0 suits its width.</source>
        <translation>他の道路と交わる角の丸み。0 なら幅に合わせます。</translation>
    </message>
    <message>
        <source>Each custom property needs a name of its own.</source>
        <translation>カスタムプロパティにはそれぞれ別の名前が必要です。</translation>
    </message>
</context>
<context>
    <name>Qa</name>
    <message>
        <source>A quote is not closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>A QA script starts with the line &quot;camber-qa 1&quot;.</source>
        <translation>QAスクリプトは &quot;camber-qa 1&quot; の行で始める必要があります。</translation>
    </message>
    <message>
        <source>This script has version %1, and this Camber runs version 1.</source>
        <translation>このスクリプトはバージョン%1ですが、このCamberが実行できるのはバージョン1です。</translation>
    </message>
    <message>
        <source>A QA script holds at most %1 words.</source>
        <translation>QA スクリプトは最大 %1 語です。</translation>
    </message>
    <message>
        <source>A checkpoint needs the editor&apos;s own view of a scene.</source>
        <translation>チェックポイントにはエディター自身のビューが必要です。</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>The graphics driver rejected the shader &quot;%1&quot;: %2</source>
        <translation>グラフィックスドライバーがシェーダー「%1」を受け付けませんでした: %2</translation>
    </message>
    <message>
        <source>Camber needs OpenGL 3.3, and could not start OpenGL.</source>
        <translation>CamberにはOpenGL 3.3が必要ですが、OpenGLを開始できませんでした。</translation>
    </message>
    <message>
        <source>Camber needs OpenGL 3.3, but the graphics driver offers %1 %2.%3. Updating the driver may help.</source>
        <translation>CamberにはOpenGL 3.3が必要ですが、グラフィックスドライバーが対応しているのは %1 %2.%3 です。ドライバーの更新で解決する場合があります。</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>座標は±%1以内である必要があります。</translation>
    </message>
    <message>
        <source>A scene holds at most %1 nodes and %2 points.</source>
        <translation>シーンに含められるのは%1ノード、%2ポイントまでです。</translation>
    </message>
    <message>
        <source>Nodes nest at most %1 deep.</source>
        <translation>ノードの入れ子は%1階層までです。</translation>
    </message>
    <message>
        <source>Each of the &quot;%1&quot; needs a &quot;%2&quot;.</source>
        <translation>「%1」の各項目には「%2」が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>「%1」を %2 にすることはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be between %2 and %3, not %4.</source>
        <translation>「%1」は %4 ではなく%2～%3の範囲である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2.</source>
        <translation>「%1」は %2 ではなく整数である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour such as &quot;#61a6fa&quot;, not %2.</source>
        <translation>「%1」は %2 ではなく &quot;#61a6fa&quot; のような色である必要があります。</translation>
    </message>
    <message>
        <source>A track is for the node &quot;%1&quot;, which is not there.</source>
        <translation>トラックの対象ノード「%1」が存在しません。</translation>
    </message>
    <message>
        <source>A track is for &quot;%1&quot;, but &quot;%2&quot; has no such property to animate.</source>
        <translation>トラックの対象は「%1」ですが、「%2」にはアニメーションできるそのプロパティがありません。</translation>
    </message>
    <message>
        <source>With the copies of its waves, the scene would have more than the limit of %1 nodes.</source>
        <translation>ウェーブのコピーを含めると、シーンのノード数が上限の %1 を超えます。</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>There is no easing &quot;%1&quot;. There are &quot;linear&quot;, &quot;in_quad&quot;, &quot;in_out_sine&quot; and their like.</source>
        <translation>「%1」というイージングはありません。&quot;linear&quot;、&quot;in_quad&quot;、&quot;in_out_sine&quot; などが使えます。</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. There are the letters, the digits, and %2.</source>
        <translation>「%1」というキーはありません。英字、数字、%2 が使えます。</translation>
    </message>
    <message>
        <source>Coordinates must lie within ±%1.</source>
        <translation>座標は±%1以内である必要があります。</translation>
    </message>
    <message>
        <source>Addresses differ from run to run, so they cannot be formatted. Use tostring.</source>
        <translation>アドレスは実行ごとに異なるため、書式化できません。tostring を使ってください。</translation>
    </message>
    <message>
        <source>Scripts cannot use __gc, which would run at no set time.</source>
        <translation>__gc は実行タイミングが定まらないため、スクリプトでは使えません。</translation>
    </message>
    <message>
        <source>Scripts cannot make or load bytecode.</source>
        <translation>スクリプトではバイトコードの作成や読み込みはできません。</translation>
    </message>
    <message>
        <source>Scripts cannot use &quot;%1&quot;: they have no access to files, modules, processes, the clock or the debugger.</source>
        <translation>スクリプトでは「%1」を使えません。ファイル、モジュール、プロセス、時計、デバッガーにはアクセスできません。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no events. Followers, paths and areas do.</source>
        <translation>%1「%2」にはイベントがありません。イベントがあるのはフォロワー、パス、エリアです。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no event &quot;%3&quot;. It has: %4.</source>
        <translation>%1「%2」にイベント「%3」はありません。使えるイベント: %4。</translation>
    </message>
    <message>
        <source>Expected a node, but got %1.</source>
        <translation>ノードが必要ですが、%1 が渡されました。</translation>
    </message>
    <message>
        <source>That node has been removed from the scene.</source>
        <translation>そのノードはシーンから削除されています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the %2 &quot;%3&quot; can be read but not set.</source>
        <translation>%2「%3」の「%1」は読み取り専用です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no point %2. Points count from 1, and it has %3 now.</source>
        <translation>「%1」にポイント%2はありません。ポイントは1から数え、現在は%3個です。</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; are its children. A script can move them, but not add or remove any.</source>
        <translation>「%1」のポイントは子ノードです。スクリプトで移動はできますが、追加や削除はできません。</translation>
    </message>
    <message>
        <source>A script can make a path of up to %1 points.</source>
        <translation>スクリプトで作成できるパスは%1ポイントまでです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of %2, not %3.</source>
        <translation>「%1」は %3 ではなく %2 のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no &quot;%3&quot;. Did you mean &quot;%4&quot;?</source>
        <translation>%1「%2」に「%3」はありません。「%4」の間違いではありませんか?</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; has no &quot;%3&quot;. Its properties are: %4.</source>
        <translation>%1「%2」に「%3」はありません。使えるプロパティ: %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>「%1」は %2 ではなく true か false である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>「%1」は %2 ではなく数値である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name, not %2.</source>
        <translation>「%1」は %2 ではなく名前である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a Vec2, not %2.</source>
        <translation>「%1」は %2 ではなく Vec2 である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a Vec3, not %2.</source>
        <translation>「%1」は %2 ではなく Vec3 である必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour such as &quot;#61a6fa&quot;, not %2.</source>
        <translation>「%1」は %2 ではなく &quot;#61a6fa&quot; のような色である必要があります。</translation>
    </message>
    <message>
        <source>Scripts do so much work in each step that the simulation runs slowly. This one does the most.</source>
        <translation>各ステップでのスクリプトの処理が多く、シミュレーションが遅くなっています。最も重いのはこのスクリプトです。</translation>
    </message>
    <message>
        <source>A script can be up to %1 MiB.</source>
        <translation>スクリプトのサイズは%1 MiBまでです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a function, not %2.</source>
        <translation>「%1」は %2 ではなく関数である必要があります。</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; uses too much memory. A script may hold %2 MiB, and a string %3 MiB.</source>
        <translation>「%1」のスクリプトはメモリを使いすぎています。上限はスクリプトが%2 MiB、文字列が%3 MiBです。</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; has too many calls inside each other. Is there an endless recursion?</source>
        <translation>「%1」のスクリプトは呼び出しの入れ子が深すぎます。無限再帰になっていませんか?</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; ran too long, together with the other nodes that have this script.</source>
        <translation>「%1」のスクリプトは、同じスクリプトを持つ他のノードと合わせた実行時間が長すぎます。</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; does too much work in every step for the simulation to keep up.</source>
        <translation>「%1」のスクリプトは各ステップの処理が多すぎて、シミュレーションが追いつきません。</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; ran too long. Is there an endless loop?</source>
        <translation>「%1」のスクリプトは実行時間が長すぎます。無限ループになっていませんか?</translation>
    </message>
    <message>
        <source>%1 (in the script of &quot;%2&quot;)</source>
        <translation>%1 (「%2」のスクリプト内)</translation>
    </message>
    <message>
        <source>A %1 has no &quot;%2&quot; to set.</source>
        <translation>%1 には設定できる「%2」がありません。</translation>
    </message>
    <message>
        <source>Expected a number, but got %1.</source>
        <translation>数値が必要ですが、%1 が渡されました。</translation>
    </message>
    <message>
        <source>Expected a %1, but got %2.</source>
        <translation>%1 が必要ですが、%2 が渡されました。</translation>
    </message>
    <message>
        <source>Expected finite numbers, but got %1.</source>
        <translation>有限の数値が必要ですが、%1 が渡されました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be too long for its bake interval. A script can make a path of up to %2 samples.</source>
        <translation>「%1」がベイク間隔に対して長くなりすぎます。スクリプトで作成できるパスは%2サンプルまでです。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>&quot;%1&quot; cannot change while the scene is running.</source>
        <translation>シーンの実行中は「%1」を変更できません。</translation>
    </message>
    <message>
        <source>A tween cannot take %1 seconds.</source>
        <translation>トゥイーンの時間を%1秒にすることはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be tweened. Vectors, colours and numbers with fractions can.</source>
        <translation>「%1」はトゥイーンできません。できるのはベクトル、色、小数を取る数値です。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>It was cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>Its name must end in .mp4, .webm, .gif or .png.</source>
        <translation>名前は .mp4、.webm、.gif、.png のいずれかで終わる必要があります。</translation>
    </message>
    <message>
        <source>Videos need ffmpeg, which is not installed. For numbered pictures, end the name in .png.</source>
        <translation>動画には ffmpeg が必要ですが、インストールされていません。連番画像にするには名前を .png で終えてください。</translation>
    </message>
    <message>
        <source>Its folder cannot be written to.</source>
        <translation>そのフォルダーには書き込めません。</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Camber needs OpenGL 3.3 to draw, and this machine does not offer it. Update the graphics driver, or install a software renderer such as Mesa&apos;s.</source>
        <translation>Camberの描画にはOpenGL 3.3が必要ですが、このマシンは対応していません。グラフィックスドライバーを更新するか、Mesaなどのソフトウェアレンダラーをインストールしてください。</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a picture of %1 × %2.</source>
        <translation>グラフィックスドライバーは%1 × %2の画像を作成できません。</translation>
    </message>
</context>
<context>
    <name>camber::ActionList</name>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>入力して検索</translation>
    </message>
</context>
<context>
    <name>camber::ActionPalette</name>
    <message>
        <source>Find Action</source>
        <translation>アクションを検索</translation>
    </message>
    <message>
        <source>No action matches.</source>
        <translation>一致するアクションはありません。</translation>
    </message>
</context>
<context>
    <name>camber::App</name>
    <message>
        <source>Auto-bank</source>
        <translation>自動バンク</translation>
    </message>
    <message>
        <source>Use the planned speed of &quot;%1&quot;</source>
        <translation>「%1」の計画速度を使用</translation>
    </message>
    <message>
        <source>%1 was dropped, because the path was edited meanwhile.</source>
        <translation>処理中にパスが編集されたため、「%1」を破棄しました。</translation>
    </message>
    <message>
        <source>Tilts the path so that riders are pressed into their seats, and not sideways.</source>
        <translation>乗り手が横ではなく座席に押し付けられるように、パスを傾けます。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The speed to bank for, in the world.</source>
        <translation>バンクの基準とする、ワールドでの速さです。</translation>
    </message>
    <message>
        <source>Banks each place for the speed that the follower has there.</source>
        <translation>各位置でのフォロワーの速さに合わせてバンクします。</translation>
    </message>
    <message>
        <source>Largest angle</source>
        <translation>最大角度</translation>
    </message>
    <message>
        <source>The path leans no further than this from level.</source>
        <translation>パスは水平からこの角度を超えて傾きません。</translation>
    </message>
    <message>
        <source>Only points have tilts. More of them follow the bends better, and the shape stays.</source>
        <translation>チルトを持つのはポイントだけです。ポイントが多いほど曲がりによく追従します。形状は変わりません。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Add points where needed</source>
        <translation>必要な所にポイントを追加</translation>
    </message>
    <message>
        <source>At %1 (%2): %3</source>
        <translation>%1の位置(%2): %3</translation>
    </message>
    <message>
        <source>Files checked: %1. Errors: %2. Warnings: %3.</source>
        <translation>チェックしたファイル: %1、エラー: %2、警告: %3。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSONを出力します。</translation>
    </message>
    <message>
        <source>Also write a JUnit XML report.</source>
        <translation>JUnit XMLレポートも書き出します。</translation>
    </message>
    <message>
        <source>Fail on warnings as well as on errors.</source>
        <translation>エラーだけでなく警告でも失敗にします。</translation>
    </message>
    <message>
        <source>--junit would overwrite &quot;%1&quot;. Give the report a name of its own.</source>
        <translation>--junit は「%1」を上書きしてしまいます。レポートに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Select a path first.</source>
        <translation>先にパスを選択してください。</translation>
    </message>
    <message>
        <source>This is for 3D paths.</source>
        <translation>3Dパス用の機能です。</translation>
    </message>
    <message>
        <source>Waypoints have no tilt. Convert it to a path first.</source>
        <translation>ウェイポイントにはチルトがありません。先にパスに変換してください。</translation>
    </message>
    <message>
        <source>Unlock the path first.</source>
        <translation>先にパスのロックを解除してください。</translation>
    </message>
    <message>
        <source>The path has no length yet.</source>
        <translation>パスにはまだ長さがありません。</translation>
    </message>
    <message>
        <source>Level, Adding Points gets closer.</source>
        <translation>「ポイントを追加して水平化」でさらに近づけられます。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平化</translation>
    </message>
    <message>
        <source>Sets the tilts so that its follower does not lean.</source>
        <translation>フォロワーが傾かないようにチルトを設定します。</translation>
    </message>
    <message>
        <source>Level, Addin&amp;g Points</source>
        <translation>ポイントを追加して水平化(&amp;G)</translation>
    </message>
    <message>
        <source>Also inserts the points needed to stay level in between. The shape stays.</source>
        <translation>ポイント間でも水平を保つのに必要なポイントを挿入します。形状は変わりません。</translation>
    </message>
    <message>
        <source>A&amp;uto-bank…</source>
        <translation>自動バンク(&amp;U)…</translation>
    </message>
    <message>
        <source>Sets the tilts so that at a speed the load points through the floor.</source>
        <translation>指定の速さで荷重が床に垂直にかかるようにチルトを設定します。</translation>
    </message>
    <message>
        <source>&amp;Colour Path By</source>
        <translation>パスの色分け(&amp;C)</translation>
    </message>
    <message>
        <source>Its Own Colour</source>
        <translation>パス自体の色</translation>
    </message>
    <message>
        <source>Curvature Co&amp;mb</source>
        <translation>曲率コーム(&amp;M)</translation>
    </message>
    <message>
        <source>Shows how tightly the selected path bends. A smooth outline is a smooth ride.</source>
        <translation>選択したパスの曲がり具合を表示します。輪郭が滑らかなら、乗り心地も滑らかです。</translation>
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
        <translation>camber: エラー: %1</translation>
    </message>
    <message>
        <source>camber: warning: %1</source>
        <translation>camber: 警告: %1</translation>
    </message>
    <message>
        <source>A list of points is an open path, even if it looks like a loop.</source>
        <translation>ループに見えても、ポイントリストを開いたパスとして扱います。</translation>
    </message>
    <message>
        <source>A list of points is a loop.</source>
        <translation>ポイントリストをループとして扱います。</translation>
    </message>
    <message>
        <source>Where a list of pairs lies: xy, in 2D (the default), or xz, on the ground.</source>
        <translation>2値のリストを置く平面: xy (2D、既定)または xz (地面)。</translation>
    </message>
    <message>
        <source>%1: --open, --closed and --plane are for lists of points, and have no effect here.</source>
        <translation>%1: --open、--closed、--plane はポイントリスト用で、ここでは効果がありません。</translation>
    </message>
    <message>
        <source>Any files that Camber reads.</source>
        <translation>Camberが読み込める任意のファイル(複数可)です。</translation>
    </message>
    <message>
        <source>%1D path, %2, points %3, length %4, in the world %5</source>
        <translation>%1Dパス、%2、ポイント数 %3、長さ %4、ワールドでの長さ %5</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>閉じたパス</translation>
    </message>
    <message>
        <source>open</source>
        <translation>開いたパス</translation>
    </message>
    <message>
        <source>terrain, %1 × %2 samples from %3 to %4</source>
        <translation>地形、%1 × %2サンプル、%3～%4</translation>
    </message>
    <message>
        <source>mesh, triangles %1</source>
        <translation>メッシュ、三角形数 %1</translation>
    </message>
    <message>
        <source>Any file that Camber reads.</source>
        <translation>Camberが読み込める任意のファイルです。</translation>
    </message>
    <message>
        <source>This command takes no file. It prints its result.</source>
        <translation>このコマンドにファイルは指定できません。結果は標準出力に表示されます。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>コマンド(それぞれに --help があります):</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>--help を参照してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See --help.</source>
        <translation>「%1」はコマンドでもファイルでもありません。--help を参照してください。</translation>
    </message>
    <message>
        <source>There is no display to open the editor on. The commands work without one: see --help.</source>
        <translation>エディターを開くディスプレイがありません。コマンドはディスプレイなしで動作します。--help を参照してください。</translation>
    </message>
    <message>
        <source>Give exactly one of --step, --at and --near.</source>
        <translation>--step、--at、--near のいずれか1つを指定してください。</translation>
    </message>
    <message>
        <source>Any file of paths that Camber reads.</source>
        <translation>Camberが読み込める任意のパスのファイルです。</translation>
    </message>
    <message>
        <source>The path, if the scene has several.</source>
        <translation>シーンにパスが複数ある場合の対象パスです。</translation>
    </message>
    <message>
        <source>Every D along it, in its own units, and its end.</source>
        <translation>パス自体の単位で D ごとの位置と、終点です。</translation>
    </message>
    <message>
        <source>At these distances along it.</source>
        <translation>パスに沿ったこれらの距離の位置です。</translation>
    </message>
    <message>
        <source>Closest to this world position. May repeat.</source>
        <translation>このワールド座標に最も近い位置です。複数回指定できます。</translation>
    </message>
    <message>
        <source>Print JSON instead of CSV.</source>
        <translation>CSVの代わりにJSONを出力します。</translation>
    </message>
    <message>
        <source>Print a reference page of the node types instead.</source>
        <translation>代わりにノードタイプのリファレンスページを出力します。</translation>
    </message>
    <message>
        <source>Give --out, the name of a .png file to write.</source>
        <translation>--out に書き出す .png ファイルの名前を指定してください。</translation>
    </message>
    <message>
        <source>Give --out, a folder for the pictures.</source>
        <translation>--out に画像用のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Give only one of --camera, --all-cameras and --ride.</source>
        <translation>--camera、--all-cameras、--ride は1つだけ指定してください。</translation>
    </message>
    <message>
        <source>--frames takes a whole number.</source>
        <translation>--frames には整数を指定してください。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>The PNG file to write, or a folder for several.</source>
        <translation>書き出すPNGファイルです。複数の場合はフォルダーです。</translation>
    </message>
    <message>
        <source>Look through this camera, instead of at the whole scene.</source>
        <translation>シーン全体ではなく、このカメラの視点で描画します。</translation>
    </message>
    <message>
        <source>Look through each camera in turn.</source>
        <translation>各カメラの視点で順に描画します。</translation>
    </message>
    <message>
        <source>Look through the first camera on a follower.</source>
        <translation>フォロワー上の最初のカメラの視点で描画します。</translation>
    </message>
    <message>
        <source>Leave out the grid, marks and paths with no width.</source>
        <translation>グリッド、目印、幅のないパスを除外します。</translation>
    </message>
    <message>
        <source>Simulate this many seconds first.</source>
        <translation>先にこの秒数だけシミュレートします。</translation>
    </message>
    <message>
        <source>Draw this many numbered frames, as the scene runs.</source>
        <translation>シーンを実行しながら、この枚数の連番フレームを描画します。</translation>
    </message>
    <message>
        <source>Frames a second; 30 by default.</source>
        <translation>毎秒のフレーム数です。既定は30です。</translation>
    </message>
    <message>
        <source>In pixels; 1280x720 by default.</source>
        <translation>ピクセル単位です。既定は 1280x720 です。</translation>
    </message>
    <message>
        <source>Give --seconds. With 0 the nodes are only placed.</source>
        <translation>--seconds を指定してください。0の場合はノードの配置のみ行います。</translation>
    </message>
    <message>
        <source>A scene.</source>
        <translation>シーンです。</translation>
    </message>
    <message>
        <source>How long to run.</source>
        <translation>実行する時間です。</translation>
    </message>
    <message>
        <source>Fixed steps a second; 60 by default.</source>
        <translation>毎秒の固定ステップ数です。既定は60です。</translation>
    </message>
    <message>
        <source>Write every node at every step to a CSV file.</source>
        <translation>各ステップの全ノードをCSVファイルに書き出します。</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Level geometry</source>
        <translation>レベルのジオメトリ</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>シーンを保存</translation>
    </message>
    <message>
        <source>Camber scenes</source>
        <translation>Camberシーン</translation>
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
        <translation>読み込むファイルと書き出すファイルを1つずつ指定してください。--help を参照してください。</translation>
    </message>
    <message>
        <source>To write a scene to a file that you name, use: camber convert IN OUT</source>
        <translation>指定したファイルにシーンを書き出すには、次を使ってください: camber convert IN OUT</translation>
    </message>
    <message>
        <source>%1: The scene has no export targets.</source>
        <translation>%1: シーンにエクスポート先がありません。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>書き出すファイルです。</translation>
    </message>
    <message>
        <source>The format of OUT, if its suffix does not say: %1.</source>
        <translation>拡張子で判断できない場合の OUT の形式: %1。</translation>
    </message>
    <message>
        <source>Only this node and what is below it.</source>
        <translation>このノードとその下位だけを対象にします。</translation>
    </message>
    <message>
        <source>The distance between baked samples. By default, the bake interval.</source>
        <translation>ベイク済みサンプル間の距離です。既定はベイク間隔です。</translation>
    </message>
    <message>
        <source>How far a polyline may be from its curve.</source>
        <translation>ポリラインがカーブから離れてよい距離です。</translation>
    </message>
    <message>
        <source>Only list the files that would be written.</source>
        <translation>書き出されるファイルの一覧表示のみ行います。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>シミュレート(&amp;S)</translation>
    </message>
    <message>
        <source>Runs the scene under the editor&apos;s camera. Stopping puts everything back.</source>
        <translation>エディターのカメラでシーンを実行します。停止するとすべて元に戻ります。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ride</source>
        <translation>ライド(&amp;R)</translation>
    </message>
    <message>
        <source>Simulates, looking through a camera on a follower.</source>
        <translation>フォロワー上のカメラの視点でシミュレートします。</translation>
    </message>
    <message>
        <source>Add a camera under a follower first.</source>
        <translation>先にフォロワーの下にカメラを追加してください。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Runs the scene as the game shows it, with the keys driving the player.</source>
        <translation>ゲームと同じ表示でシーンを実行し、キーでプレイヤーを操作します。</translation>
    </message>
    <message>
        <source>&amp;Next Camera</source>
        <translation>次のカメラ(&amp;N)</translation>
    </message>
    <message>
        <source>Looks through the scene&apos;s next camera.</source>
        <translation>シーンの次のカメラの視点に切り替えます。</translation>
    </message>
    <message>
        <source>The scene has no camera.</source>
        <translation>シーンにカメラがありません。</translation>
    </message>
    <message>
        <source>&amp;Debug Overlay</source>
        <translation>デバッグオーバーレイ(&amp;D)</translation>
    </message>
    <message>
        <source>Shows every path and collision shape while the scene runs.</source>
        <translation>シーンの実行中、すべてのパスとコリジョンシェイプを表示します。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>Pause or Resume</source>
        <translation>一時停止/再開</translation>
    </message>
    <message>
        <source>Holds time still, or lets it run on from the Timeline&apos;s playhead.</source>
        <translation>時間を止めるか、タイムラインの再生ヘッドから再開します。</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>1ステップ進む(&amp;F)</translation>
    </message>
    <message>
        <source>Pauses, and runs one sixtieth of a second.</source>
        <translation>一時停止し、60分の1秒だけ進めます。</translation>
    </message>
    <message>
        <source>The scene is not running.</source>
        <translation>シーンは実行されていません。</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>1ステップ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Back to the S&amp;tart</source>
        <translation>最初に戻る(&amp;T)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>再生速度(&amp;E)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>新規スクリプト</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Luaスクリプト</translation>
    </message>
    <message>
        <source>The script was not made.</source>
        <translation>スクリプトを作成できませんでした。</translation>
    </message>
    <message>
        <source>This script is built into the example.</source>
        <translation>このスクリプトはサンプルシーンに組み込まれています。</translation>
    </message>
    <message>
        <source>Save the scene first. Its scripts are then copied beside it, for you to change.</source>
        <translation>先にシーンを保存してください。スクリプトがシーンの隣にコピーされ、編集できるようになります。</translation>
    </message>
    <message>
        <source>The script could not be opened.</source>
        <translation>スクリプトを開けませんでした。</translation>
    </message>
    <message>
        <source>Your desktop has no editor for %1.</source>
        <translation>%1 を開くエディターがデスクトップにありません。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a .lua file.</source>
        <translation>%1 が見つからないか、.lua ファイルではありません。</translation>
    </message>
    <message>
        <source>Copy Scripts</source>
        <translation>スクリプトをコピー</translation>
    </message>
    <message>
        <source>Edit Script</source>
        <translation>スクリプトを編集</translation>
    </message>
    <message>
        <source>New Script…</source>
        <translation>新規スクリプト…</translation>
    </message>
    <message>
        <source>Choose Script…</source>
        <translation>スクリプトを選択…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Missing: %1, %2</source>
        <translation>見つかりません: %1、%2</translation>
    </message>
    <message>
        <source>a number of pixels, or a percentage</source>
        <translation>ピクセル数またはパーセント</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>「%2」ではなく%1が必要です。</translation>
    </message>
    <message>
        <source>A mask is X,Y,W,H in pixels, from the picture&apos;s top left.</source>
        <translation>マスクは画像の左上を基準に、ピクセル単位の X,Y,W,H で指定します。</translation>
    </message>
    <message>
        <source>Nothing named &quot;%1&quot; is showing.</source>
        <translation>「%1」という名前のものは表示されていません。</translation>
    </message>
    <message>
        <source>The baselines are in the output folder. Give another --out.</source>
        <translation>ベースラインが出力フォルダー内にあります。別の --out を指定してください。</translation>
    </message>
    <message>
        <source>The baseline %1 is not a PNG picture.</source>
        <translation>ベースライン %1 はPNG画像ではありません。</translation>
    </message>
    <message>
        <source>There is no baseline %1. --update-baselines makes it.</source>
        <translation>ベースライン %1 がありません。--update-baselines で作成できます。</translation>
    </message>
    <message>
        <source>%1 of %2 pixels differ from the baseline by more than %3; %4 may.</source>
        <translation>%2ピクセル中%1ピクセルで、ベースラインとの差が%3を超えています。許容数は%4です。</translation>
    </message>
    <message>
        <source>The picture is %1x%2, and its baseline %3x%4.</source>
        <translation>画像は %1x%2 ですが、ベースラインは %3x%4 です。</translation>
    </message>
    <message>
        <source>The baseline was made.</source>
        <translation>ベースラインを作成しました。</translation>
    </message>
    <message>
        <source>The baseline was replaced.</source>
        <translation>ベースラインを置き換えました。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>a tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>A tolerance is from 0 to 255.</source>
        <translation>許容誤差は0～255です。</translation>
    </message>
    <message>
        <source>a tool or a setting</source>
        <translation>ツールまたは設定</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>A step must be above 0.</source>
        <translation>間隔は0より大きい必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>A distance must be above 0.</source>
        <translation>距離は0より大きい必要があります。</translation>
    </message>
    <message>
        <source>That is at pixel %1,%2, outside the viewport of %3x%4.</source>
        <translation>その位置はピクセル %1,%2 で、%3x%4 のビューポートの外です。</translation>
    </message>
    <message>
        <source>That is behind the camera.</source>
        <translation>その位置はカメラの後ろです。</translation>
    </message>
    <message>
        <source>No path is being edited. Select one that is visible and unlocked.</source>
        <translation>編集中のパスがありません。表示されていてロックされていないパスを選択してください。</translation>
    </message>
    <message>
        <source>There is no number %1: the path has %2, counted from 0.</source>
        <translation>%1番はありません。パスにあるのは%2個で、0から数えます。</translation>
    </message>
    <message>
        <source>That handle is not showing. Use the Select tool, and select its point.</source>
        <translation>そのハンドルは表示されていません。選択ツールでそのポイントを選択してください。</translation>
    </message>
    <message>
        <source>The gizmo&apos;s parts are x, y, z, xy, yz, xz and centre, not &quot;%1&quot;.</source>
        <translation>ギズモの部位は「%1」ではなく x、y、z、xy、yz、xz、centre のいずれかです。</translation>
    </message>
    <message>
        <source>No gizmo is showing. Select something, and use Move, Rotate or Scale.</source>
        <translation>ギズモが表示されていません。何かを選択し、移動、回転、スケールのいずれかを使ってください。</translation>
    </message>
    <message>
        <source>No table &quot;%1&quot; is showing with a row %2 and a column &quot;%3&quot;.</source>
        <translation>行%2と列「%3」を持つ表「%1」は表示されていません。</translation>
    </message>
    <message>
        <source>Nothing named &quot;%1&quot; is showing. A dialog is open. %2</source>
        <translation>「%1」という名前のものは表示されていません。ダイアログが開いています。%2</translation>
    </message>
    <message>
        <source>That point is not showing in the Profile&apos;s height plot.</source>
        <translation>そのポイントはプロファイルの高さグラフに表示されていません。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>a lane&apos;s number</source>
        <translation>レーンの番号</translation>
    </message>
    <message>
        <source>That part of the Timeline is not showing.</source>
        <translation>タイムラインのその部分は表示されていません。</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>There is no ground there.</source>
        <translation>そこには地面がありません。</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>a point&apos;s number</source>
        <translation>ポイントの番号</translation>
    </message>
    <message>
        <source>points or markers</source>
        <translation>points または markers</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>a column&apos;s heading</source>
        <translation>列の見出し</translation>
    </message>
    <message>
        <source>a part of the gizmo</source>
        <translation>ギズモの部位</translation>
    </message>
    <message>
        <source>a segment plus a parameter, such as 1.5</source>
        <translation>セグメントとパラメーターの和(1.5 など)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of place. They are: %2.</source>
        <translation>「%1」は位置の種類ではありません。使える種類: %2。</translation>
    </message>
    <message>
        <source>Screenshot: %1</source>
        <translation>スクリーンショット: %1</translation>
    </message>
    <message>
        <source>PASS %1</source>
        <translation>合格 %1</translation>
    </message>
    <message>
        <source>FAIL %1</source>
        <translation>不合格 %1</translation>
    </message>
    <message>
        <source>No temporary file can be written.</source>
        <translation>一時ファイルを書き込めません。</translation>
    </message>
    <message>
        <source>Give at least one SCRIPT.qa, and --out. See --help.</source>
        <translation>SCRIPT.qa を1つ以上と --out を指定してください。--help を参照してください。</translation>
    </message>
    <message>
        <source>The folder for screenshots, saved scenes and reports.</source>
        <translation>スクリーンショット、保存したシーン、レポート用のフォルダーです。</translation>
    </message>
    <message>
        <source>Put VALUE wherever a script has ${NAME}.</source>
        <translation>スクリプト内の ${NAME} をすべて VALUE に置き換えます。</translation>
    </message>
    <message>
        <source>Keep baselines here, instead of beside each script.</source>
        <translation>ベースラインを各スクリプトの隣ではなく、ここに保存します。</translation>
    </message>
    <message>
        <source>Accept the pictures that differ or have no baseline.</source>
        <translation>差異のある画像やベースラインのない画像を承認します。</translation>
    </message>
    <message>
        <source>The time limit of each script; 300 by default, and 0 for none.</source>
        <translation>各スクリプトの制限時間です。既定は300で、0は無制限です。</translation>
    </message>
    <message>
        <source>Run only the Kth of N shares of the scripts.</source>
        <translation>スクリプトを N 分割したうちの K 番目だけを実行します。</translation>
    </message>
    <message>
        <source>Write neither junit.xml nor report.html.</source>
        <translation>junit.xml も report.html も書き出しません。</translation>
    </message>
    <message>
        <source>List the ids of all actions.</source>
        <translation>すべてのアクションのIDを一覧表示します。</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>%1 を記録しました</translation>
    </message>
    <message>
        <source>The QA script was not recorded.</source>
        <translation>QAスクリプトを記録できませんでした。</translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation>記録を停止</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>%1 に記録中</translation>
    </message>
    <message>
        <source>Record QA Script</source>
        <translation>QAスクリプトを記録</translation>
    </message>
    <message>
        <source>QA scripts</source>
        <translation>QAスクリプト</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Record &amp;QA Script…</source>
        <translation>QAスクリプトを記録(&amp;Q)…</translation>
    </message>
    <message>
        <source>Writes what you do as a script, which &quot;camber qa&quot; replays.</source>
        <translation>操作をスクリプトとして書き出します。&quot;camber qa&quot; で再生できます。</translation>
    </message>
    <message>
        <source>No step repeats this change (%1), so a copy stands in.</source>
        <translation>この変更(%1)を再現するステップがないため、コピーで代用します。</translation>
    </message>
    <message>
        <source>Another scene.</source>
        <translation>別のシーンです。</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の結果</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>It compares no pictures.</source>
        <translation>画像の比較はありません。</translation>
    </message>
    <message>
        <source>Camber QA: %1 of %2 scripts passed</source>
        <translation>Camber QA: スクリプト%2件中%1件が合格</translation>
    </message>
    <message>
        <source>%1 has no value. Give it one with --set %1=VALUE.</source>
        <translation>%1 に値がありません。--set %1=VALUE で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a name within the output folder.</source>
        <translation>「%1」は出力フォルダー内の名前である必要があります。</translation>
    </message>
    <message>
        <source>The line ends where %1 should be.</source>
        <translation>%1が必要な位置で行が終わっています。</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>「%2」ではなく「%1」が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here. Put quotes around a name with spaces.</source>
        <translation>ここに「%1」は指定できません。スペースを含む名前は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Its process did not start: %1</source>
        <translation>プロセスが起動しませんでした: %1</translation>
    </message>
    <message>
        <source>The script was stopped at its time limit of %1 s.</source>
        <translation>制限時間の%1秒に達したため、スクリプトを停止しました。</translation>
    </message>
    <message>
        <source>The editor crashed.</source>
        <translation>エディターがクラッシュしました。</translation>
    </message>
    <message>
        <source>The editor ended with the code %1.</source>
        <translation>エディターがコード%1で終了しました。</translation>
    </message>
    <message>
        <source>The editor ended before the script did.</source>
        <translation>スクリプトが終わる前にエディターが終了しました。</translation>
    </message>
    <message>
        <source>No scene is open.</source>
        <translation>シーンが開かれていません。</translation>
    </message>
    <message>
        <source>The viewport is not showing: no scene is open, or OpenGL 3.3 is missing.</source>
        <translation>ビューポートが表示されていません。シーンが開かれていないか、OpenGL 3.3がありません。</translation>
    </message>
    <message>
        <source>A dialog is open. %1</source>
        <translation>ダイアログが開いています。%1</translation>
    </message>
    <message>
        <source>The window is %1x%2, and cannot be made that size.</source>
        <translation>ウィンドウは %1x%2 で、そのサイズにはできません。</translation>
    </message>
    <message>
        <source>The viewport is %1x%2, and cannot be made that size.</source>
        <translation>ビューポートは %1x%2 で、そのサイズにはできません。</translation>
    </message>
    <message>
        <source>The mouse is not anywhere yet.</source>
        <translation>マウスの位置がまだ決まっていません。</translation>
    </message>
    <message>
        <source>keys or a button</source>
        <translation>キーまたはボタン</translation>
    </message>
    <message>
        <source>a number of notches</source>
        <translation>ホイールのノッチ数</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key. Write it as a menu shows it, such as Ctrl+Z or Esc.</source>
        <translation>「%1」はキーではありません。Ctrl+Z や Esc のように、メニューの表記どおりに書いてください。</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The scene has no file yet. Save it first.</source>
        <translation>シーンにはまだファイルがありません。先に保存してください。</translation>
    </message>
    <message>
        <source>an action&apos;s id</source>
        <translation>アクションのID</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;. &quot;camber qa --actions&quot; lists them.</source>
        <translation>アクション「%1」はありません。&quot;camber qa --actions&quot; で一覧表示できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is disabled. %2</source>
        <translation>「%1」は無効です。%2</translation>
    </message>
    <message>
        <source>No path is selected that has those.</source>
        <translation>それらを持つパスが選択されていません。</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Time advances by 0 to 1000000 seconds.</source>
        <translation>進められる時間は0～1000000秒です。</translation>
    </message>
    <message>
        <source>what to check</source>
        <translation>チェック対象</translation>
    </message>
    <message>
        <source>The scene differs from %1 at line %2: it has %3</source>
        <translation>シーンは%2行目で %1 と異なります。実際の内容: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step. They are: %2.</source>
        <translation>「%1」はステップではありません。使えるステップ: %2。</translation>
    </message>
    <message>
        <source>Expected a value like %1, not &quot;%2&quot;.</source>
        <translation>「%2」ではなく %1 のような値が必要です。</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;. Its properties are: %3.</source>
        <translation>%1 に「%2」はありません。使えるプロパティ: %3。</translation>
    </message>
    <message>
        <source>There is no such point: the path has %1, counted from 0.</source>
        <translation>そのポイントはありません。パスにあるのは%1個で、0から数えます。</translation>
    </message>
    <message>
        <source>A point has no &quot;%1&quot;. It has: %2.</source>
        <translation>ポイントに「%1」はありません。使える項目: %2。</translation>
    </message>
    <message>
        <source>There is no such marker: the path has %1, counted from 0.</source>
        <translation>そのマーカーはありません。パスにあるのは%1個で、0から数えます。</translation>
    </message>
    <message>
        <source>A marker has no &quot;%1&quot;. It has: %2.</source>
        <translation>マーカーに「%1」はありません。使える項目: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set.</source>
        <translation>「%1」は設定できません。</translation>
    </message>
    <message>
        <source>The editor has no &quot;%1&quot;. It has: %2.</source>
        <translation>エディターに「%1」はありません。使える項目: %2。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected %3 &quot;%4&quot;.</source>
        <translation>%1 は「%2」です。期待値: %3「%4」。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>2D &amp;Body</source>
        <translation>2Dボディ(&amp;B)</translation>
    </message>
    <message>
        <source>3D &amp;Body</source>
        <translation>3Dボディ(&amp;B)</translation>
    </message>
    <message>
        <source>Generate hills</source>
        <translation>丘を生成</translation>
    </message>
    <message>
        <source>A helix needs the 3D view.</source>
        <translation>らせんには3Dビューが必要です。</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>円(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rounded Rectangle</source>
        <translation>角丸長方形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Arc</source>
        <translation>円弧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Helix</source>
        <translation>らせん(&amp;H)</translation>
    </message>
    <message>
        <source>New &amp;Path</source>
        <translation>新規パス(&amp;P)</translation>
    </message>
    <message>
        <source>Starts a path in this view. Click to place its points.</source>
        <translation>このビューでパスを開始します。クリックしてポイントを配置します。</translation>
    </message>
    <message>
        <source>Path from a &amp;Shape</source>
        <translation>図形からパスを作成(&amp;S)</translation>
    </message>
    <message>
        <source>Camera &amp;Rail</source>
        <translation>カメラレール(&amp;R)</translation>
    </message>
    <message>
        <source>A closed rail with a follower and a camera, ready to ride.</source>
        <translation>フォロワーとカメラが付いた、すぐにライドできる閉じたレールです。</translation>
    </message>
    <message>
        <source>Carved Ri&amp;ver</source>
        <translation>掘削した川(&amp;V)</translation>
    </message>
    <message>
        <source>A river that winds downhill through the middle of the view.</source>
        <translation>ビューの中央を蛇行しながら下る川です。</translation>
    </message>
    <message>
        <source>&amp;Lift</source>
        <translation>リフト(&amp;L)</translation>
    </message>
    <message>
        <source>A platform that goes up and down, and carries whoever stands on it.</source>
        <translation>上下に動き、乗った人を運ぶ足場です。</translation>
    </message>
    <message>
        <source>Pa&amp;trol</source>
        <translation>巡回(&amp;T)</translation>
    </message>
    <message>
        <source>A guard who walks a closed route.</source>
        <translation>閉じたルートを歩く衛兵です。</translation>
    </message>
    <message>
        <source>Pla&amp;yer</source>
        <translation>プレイヤー(&amp;Y)</translation>
    </message>
    <message>
        <source>A character and a camera for Play, with a floor if the scene has none.</source>
        <translation>プレイ用のキャラクターとカメラです。シーンに床がなければ床も追加します。</translation>
    </message>
    <message>
        <source>&amp;3D Node</source>
        <translation>3Dノード(&amp;3)</translation>
    </message>
    <message>
        <source>&amp;2D Node</source>
        <translation>2Dノード(&amp;2)</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>谷</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>A carved river and a patrol</source>
        <translation>掘削した川と巡回</translation>
    </message>
    <message>
        <source>2D Circuit</source>
        <translation>2Dサーキット</translation>
    </message>
    <message>
        <source>Cars on a track, and a lift</source>
        <translation>コースを走る車とリフト</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Cars that brake for the bends</source>
        <translation>曲がりの手前で減速する車</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>プレイグラウンド</translation>
    </message>
    <message>
        <source>Lifts, a turntable, a guard and a player. Press Play.</source>
        <translation>リフト、回転台、衛兵、プレイヤー。「プレイ」を押してください。</translation>
    </message>
    <message>
        <source>Elevator</source>
        <translation>エレベーター</translation>
    </message>
    <message>
        <source>A script calls an elevator with a tween. Press Play.</source>
        <translation>スクリプトがトゥイーンでエレベーターを呼びます。「プレイ」を押してください。</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translation>カットシーン</translation>
    </message>
    <message>
        <source>A camera move with keys on the Timeline</source>
        <translation>タイムラインのキーによるカメラワーク</translation>
    </message>
    <message>
        <source>Forest Fly-over</source>
        <translation>森の上空飛行</translation>
    </message>
    <message>
        <source>A flight through numbered points that repeats exactly</source>
        <translation>番号付きポイントを通る、正確に再現される飛行</translation>
    </message>
    <message>
        <source>2D Platform</source>
        <translation>2Dの足場</translation>
    </message>
    <message>
        <source>A ping-pong platform with a rider. Press Play.</source>
        <translation>乗り手を運んで往復する足場。「プレイ」を押してください。</translation>
    </message>
    <message>
        <source>2D Guard</source>
        <translation>2Dの衛兵</translation>
    </message>
    <message>
        <source>A guard that stops while the player is in its area. Press Play.</source>
        <translation>プレイヤーがエリア内にいる間は止まる衛兵。「プレイ」を押してください。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>サンプルシーンを開く(&amp;E)</translation>
    </message>
    <message>
        <source>Fit Terrain to Heightmap</source>
        <translation>地形をハイトマップに合わせる</translation>
    </message>
    <message>
        <source>Fit &amp;Terrain to Heightmap</source>
        <translation>地形をハイトマップに合わせる(&amp;T)</translation>
    </message>
    <message>
        <source>Sets a size and a height scale that suit the file, as importing it does.</source>
        <translation>インポート時と同様に、ファイルに適したサイズと高さスケールを設定します。</translation>
    </message>
    <message>
        <source>Select a terrain first.</source>
        <translation>先に地形を選択してください。</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Writes the scene for a game engine or another program.</source>
        <translation>ゲームエンジンや他のプログラム用にシーンを書き出します。</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Writes the scene&apos;s export targets, without saving it.</source>
        <translation>シーンを保存せずに、エクスポート先に書き出します。</translation>
    </message>
    <message>
        <source>The scene has no export targets.</source>
        <translation>シーンにエクスポート先がありません。</translation>
    </message>
    <message>
        <source>Ex&amp;port Targets…</source>
        <translation>エクスポート先(&amp;P)…</translation>
    </message>
    <message>
        <source>Lists the files that are written whenever the scene is saved.</source>
        <translation>シーンを保存するたびに書き出されるファイルを一覧表示します。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す: %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す: %1(&amp;R)</translation>
    </message>
    <message>
        <source>A marker cannot be cut. Drag it, or press Delete.</source>
        <translation>マーカーは切り取れません。ドラッグするか、Deleteを押してください。</translation>
    </message>
    <message>
        <source>The clipboard holds no points or nodes. %1</source>
        <translation>クリップボードにポイントもノードもありません。%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the selected points or nodes as JSON.</source>
        <translation>選択したポイントまたはノードをJSONとしてコピーします。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Open or start a scene first.</source>
        <translation>先にシーンを開くか作成してください。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>先に何かを選択してください。</translation>
    </message>
    <message>
        <source>Unlock it first.</source>
        <translation>先にロックを解除してください。</translation>
    </message>
    <message>
        <source>The path is locked.</source>
        <translation>パスはロックされています。</translation>
    </message>
    <message>
        <source>&amp;New 3D Scene</source>
        <translation>新規3Dシーン(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;2D Scene</source>
        <translation>新規2Dシーン(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Adds paths, a heightmap, level geometry or a picture to the scene. You can also drop the file on the window.</source>
        <translation>パス、ハイトマップ、レベルのジオメトリ、画像をシーンに追加します。ファイルをウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Import a heightmap, level or picture…</source>
        <translation>ハイトマップ、レベル、画像をインポート…</translation>
    </message>
    <message>
        <source>Reload &amp;Linked Files</source>
        <translation>リンクファイルを再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Reads the scene&apos;s heightmaps, levels and pictures again.</source>
        <translation>シーンのハイトマップ、レベル、画像を読み込み直します。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Scene</source>
        <translation>シーンを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Deletes the selected points, or else the selected nodes.</source>
        <translation>選択したポイントを削除します。なければ、選択したノードを削除します。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>選択を解除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Find Action…</source>
        <translation>アクションを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>システムの言語(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes when Camber next starts.</source>
        <translation>言語はCamberの次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Waypoints have no handles. Convert it to a path first.</source>
        <translation>ウェイポイントにはハンドルがありません。先にパスに変換してください。</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>先にポイントを選択してください。</translation>
    </message>
    <message>
        <source>The path needs at least two points.</source>
        <translation>パスにはポイントが2つ以上必要です。</translation>
    </message>
    <message>
        <source>%1: from %2 points to %3.</source>
        <translation>%1: ポイントが%2個から%3個になりました。</translation>
    </message>
    <message>
        <source>&amp;Closed</source>
        <translation>閉じたパス(&amp;C)</translation>
    </message>
    <message>
        <source>Joins the last point to the first, or opens the path again.</source>
        <translation>最後のポイントを最初のポイントにつなぐか、パスを再び開きます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反転(&amp;R)</translation>
    </message>
    <message>
        <source>Makes the path run the other way.</source>
        <translation>パスの向きを逆にします。</translation>
    </message>
    <message>
        <source>&amp;Fit to Ground</source>
        <translation>地面に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Fit to ground</source>
        <translation>地面に合わせる</translation>
    </message>
    <message>
        <source>Dra&amp;pe…</source>
        <translation>ドレープ(&amp;P)…</translation>
    </message>
    <message>
        <source>Fits to the ground, and adds the points needed to follow it in between.</source>
        <translation>地面に合わせ、ポイント間でも地面に沿うのに必要なポイントを追加します。</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>ドレープ</translation>
    </message>
    <message>
        <source>How far may the curve stray from its height above the ground? Less adds more points.</source>
        <translation>カーブが地上高からずれてよい距離を指定してください。小さいほどポイントが増えます。</translation>
    </message>
    <message>
        <source>Car&amp;ve</source>
        <translation>掘削(&amp;V)</translation>
    </message>
    <message>
        <source>Cuts the river&apos;s bed into the terrain.</source>
        <translation>地形に川床を掘削します。</translation>
    </message>
    <message>
        <source>Only a river can carve.</source>
        <translation>掘削できるのは川だけです。</translation>
    </message>
    <message>
        <source>Su&amp;bdivide</source>
        <translation>細分化(&amp;B)</translation>
    </message>
    <message>
        <source>Halves the segments between the selected points, or all of them.</source>
        <translation>選択したポイント間、またはすべてのセグメントを2等分します。</translation>
    </message>
    <message>
        <source>Simplif&amp;y…</source>
        <translation>簡略化(&amp;Y)…</translation>
    </message>
    <message>
        <source>Keeps the shape with fewer points.</source>
        <translation>形状を保ちながらポイントを減らします。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>How far may the curve move? More leaves fewer points.</source>
        <translation>カーブが動いてよい距離を指定してください。大きいほどポイントが減ります。</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Point</source>
        <translation>ポイントで分割(&amp;L)</translation>
    </message>
    <message>
        <source>Select one point that is not an end.</source>
        <translation>端以外のポイントを1つ選択してください。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>結合(&amp;J)</translation>
    </message>
    <message>
        <source>Joins two paths at their nearest ends.</source>
        <translation>2本のパスを最も近い端どうしで結合します。</translation>
    </message>
    <message>
        <source>Select two open, unlocked paths of the same type.</source>
        <translation>ロックされていない同じタイプの開いたパスを2本選択してください。</translation>
    </message>
    <message>
        <source>Convert &amp;Waypoints to Path</source>
        <translation>ウェイポイントをパスに変換(&amp;W)</translation>
    </message>
    <message>
        <source>Gives the same curve handles and tilt.</source>
        <translation>同じカーブのまま、ハンドルとチルトを使えるようにします。</translation>
    </message>
    <message>
        <source>Select a waypoint path first.</source>
        <translation>先にウェイポイントパスを選択してください。</translation>
    </message>
    <message>
        <source>Make C&amp;orner</source>
        <translation>コーナーにする(&amp;O)</translation>
    </message>
    <message>
        <source>Removes the handles.</source>
        <translation>ハンドルを削除します。</translation>
    </message>
    <message>
        <source>Make &amp;Smooth</source>
        <translation>スムーズにする(&amp;S)</translation>
    </message>
    <message>
        <source>Auto handles, which follow the neighbours.</source>
        <translation>隣のポイントに追従する自動ハンドルにします。</translation>
    </message>
    <message>
        <source>&amp;Mirror Handles</source>
        <translation>ハンドルをミラー(&amp;M)</translation>
    </message>
    <message>
        <source>In line, and of one length.</source>
        <translation>一直線上で同じ長さにします。</translation>
    </message>
    <message>
        <source>&amp;Align Handles</source>
        <translation>ハンドルを整列(&amp;A)</translation>
    </message>
    <message>
        <source>In line, each of its own length.</source>
        <translation>一直線上でそれぞれの長さを保ちます。</translation>
    </message>
    <message>
        <source>Fr&amp;ee Handles</source>
        <translation>ハンドルをフリーに(&amp;E)</translation>
    </message>
    <message>
        <source>Each moves alone.</source>
        <translation>それぞれが独立して動きます。</translation>
    </message>
    <message>
        <source>Reset &amp;Tilt</source>
        <translation>チルトをリセット(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dissolve Points</source>
        <translation>ポイントを溶解(&amp;D)</translation>
    </message>
    <message>
        <source>Removes points, and refits their neighbours to keep the shape.</source>
        <translation>ポイントを削除し、形状を保つよう隣のポイントを調整します。</translation>
    </message>
    <message>
        <source>Make F&amp;irst Point</source>
        <translation>始点にする(&amp;I)</translation>
    </message>
    <message>
        <source>Select one point of a closed path.</source>
        <translation>閉じたパスのポイントを1つ選択してください。</translation>
    </message>
    <message>
        <source>Add Point W&amp;here the View Is</source>
        <translation>視点の位置にポイントを追加(&amp;H)</translation>
    </message>
    <message>
        <source>Fly to where a camera should pass, and add that place.</source>
        <translation>カメラを通したい場所へ飛び、その位置を追加します。</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>Drag points, handles, tilt rings and the curve itself.</source>
        <translation>ポイント、ハンドル、チルトリング、カーブ自体をドラッグします。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message>
        <source>Move points or nodes by axis or plane.</source>
        <translation>ポイントやノードを軸または平面に沿って移動します。</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>回転(&amp;R)</translation>
    </message>
    <message>
        <source>Turn points or nodes about an axis.</source>
        <translation>ポイントやノードを軸まわりに回転します。</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>スケール(&amp;C)</translation>
    </message>
    <message>
        <source>Stretch points or nodes.</source>
        <translation>ポイントやノードを伸縮します。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Click to add points at the end of the path.</source>
        <translation>クリックしてパスの末尾にポイントを追加します。</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Click the curve to insert a point without changing its shape.</source>
        <translation>カーブをクリックして、形状を変えずにポイントを挿入します。</translation>
    </message>
    <message>
        <source>Click points to delete them.</source>
        <translation>ポイントをクリックして削除します。</translation>
    </message>
    <message>
        <source>Dra&amp;w</source>
        <translation>描画(&amp;W)</translation>
    </message>
    <message>
        <source>Draw freehand; the stroke is fitted with few points.</source>
        <translation>フリーハンドで描きます。ストロークは少数のポイントで近似されます。</translation>
    </message>
    <message>
        <source>Mar&amp;ker</source>
        <translation>マーカー(&amp;K)</translation>
    </message>
    <message>
        <source>Click the curve to add a marker: a place to wait, slow down or send an event.</source>
        <translation>カーブをクリックして、待機、減速、イベント送信の位置となるマーカーを追加します。</translation>
    </message>
    <message>
        <source>Snap to &amp;ground</source>
        <translation>地面にスナップ(&amp;G)</translation>
    </message>
    <message>
        <source>New and dragged points go on the ground, plus the path&apos;s Height above.</source>
        <translation>追加またはドラッグしたポイントを、地面にパスの地上高を加えた高さに置きます。</translation>
    </message>
    <message>
        <source>&amp;Tilt handles</source>
        <translation>チルトハンドル(&amp;T)</translation>
    </message>
    <message>
        <source>Shows a ring for banking each selected point.</source>
        <translation>選択した各ポイントに、バンクを付けるためのリングを表示します。</translation>
    </message>
    <message>
        <source>Tim&amp;e ticks</source>
        <translation>時間目盛り(&amp;E)</translation>
    </message>
    <message>
        <source>Shows where the selected path&apos;s follower is each second.</source>
        <translation>選択したパスのフォロワーの位置を1秒ごとに表示します。</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>スナップ(&amp;N)</translation>
    </message>
    <message>
        <source>Moves and turns go in steps. Ctrl toggles this during a drag.</source>
        <translation>移動と回転を一定の間隔で行います。ドラッグ中はCtrlで切り替えられます。</translation>
    </message>
    <message>
        <source>Mouse Controls</source>
        <translation>マウス操作</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Middle drag, Alt+drag on empty space, or drag the axes in the corner</source>
        <translation>中ドラッグ、何もない所でAlt+ドラッグ、または隅の軸をドラッグ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Space+drag or Shift+middle drag; in 2D also right drag</source>
        <translation>Space+ドラッグまたはShift+中ドラッグ。2Dでは右ドラッグも可</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>ホイールまたはピンチ</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>フライ</translation>
    </message>
    <message>
        <source>Hold the right button, with W, A, S, D, Q and E</source>
        <translation>右ボタンを押しながらW、A、S、D、Q、E</translation>
    </message>
    <message>
        <source>Select points</source>
        <translation>ポイントを選択</translation>
    </message>
    <message>
        <source>Click, Shift+click, or drag a box</source>
        <translation>クリック、Shift+クリック、またはドラッグで囲む</translation>
    </message>
    <message>
        <source>Move up and down</source>
        <translation>上下に移動</translation>
    </message>
    <message>
        <source>Alt+drag a point, or press Y while dragging</source>
        <translation>ポイントをAlt+ドラッグ、またはドラッグ中にY</translation>
    </message>
    <message>
        <source>Move exactly</source>
        <translation>正確に移動</translation>
    </message>
    <message>
        <source>While dragging, press X, Y or Z and type a distance</source>
        <translation>ドラッグ中にX、Y、Zのいずれかを押して距離を入力</translation>
    </message>
    <message>
        <source>Move one handle</source>
        <translation>片方のハンドルを移動</translation>
    </message>
    <message>
        <source>Shift+drag it</source>
        <translation>ハンドルをShift+ドラッグ</translation>
    </message>
    <message>
        <source>Pull new handles</source>
        <translation>新しいハンドルを引き出す</translation>
    </message>
    <message>
        <source>Ctrl+drag from a point</source>
        <translation>ポイントからCtrl+ドラッグ</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>曲げる</translation>
    </message>
    <message>
        <source>Drag the curve</source>
        <translation>カーブをドラッグ</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>ポイントを追加</translation>
    </message>
    <message>
        <source>Ctrl+click on empty space</source>
        <translation>何もない所でCtrl+クリック</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>ポイントを挿入</translation>
    </message>
    <message>
        <source>Double-click or Ctrl+click the curve</source>
        <translation>カーブをダブルクリックまたはCtrl+クリック</translation>
    </message>
    <message>
        <source>Corner or smooth</source>
        <translation>コーナー/スムーズ</translation>
    </message>
    <message>
        <source>Double-click a point</source>
        <translation>ポイントをダブルクリック</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>ドラッグをキャンセル</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>About Camber</source>
        <translation>Camberについて</translation>
    </message>
    <message>
        <source>Camber %1

A path editor for level designers.
Running on Qt %2.</source>
        <translation>Camber %1

レベルデザイナーのためのパスエディターです。
Qt %2 で動作しています。</translation>
    </message>
    <message>
        <source>This is for the 3D view.</source>
        <translation>3Dビュー用の機能です。</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>選択範囲を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Frame &amp;Everything</source>
        <translation>全体を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Fr&amp;ont</source>
        <translation>前面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右側面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上面(&amp;T)</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>平行投影(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;2D View</source>
        <translation>2Dビュー(&amp;2)</translation>
    </message>
    <message>
        <source>Switches between the scene&apos;s 3D and 2D nodes.</source>
        <translation>シーンの3Dノードと2Dノードを切り替えます。</translation>
    </message>
    <message>
        <source>&amp;Mouse Controls</source>
        <translation>マウス操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Camber</source>
        <translation>Camberについて(&amp;A)</translation>
    </message>
    <message>
        <source>Once, when the scene starts.</source>
        <translation>シーンの開始時に1回呼ばれます。</translation>
    </message>
    <message>
        <source>In each fixed step, of dt seconds.</source>
        <translation>dt秒の固定ステップごとに呼ばれます。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Set by the speed</source>
        <translation>速さで決まる</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>マニュアル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tutorials</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>No&amp;de Reference</source>
        <translation>ノードリファレンス(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Lua Reference</source>
        <translation>Luaリファレンス(&amp;L)</translation>
    </message>
    <message>
        <source>This needs a 3D path, and a terrain, a backdrop or locked boxes.</source>
        <translation>3Dパスと、地形・背景モデル・ロックされたボックスのいずれかが必要です。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>非表示／表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>ロック／ロック解除(&amp;L)</translation>
    </message>
    <message>
        <source>Add Mar&amp;ker</source>
        <translation>マーカーを追加(&amp;K)</translation>
    </message>
    <message>
        <source>What a list&apos;s columns hold, such as id,x,z,y or lat,lon; or which are x, y and z, such as 2,4,3. For a RAW heightmap, its width.</source>
        <translation>リストの各列の内容(id,x,z,y や lat,lon など)、またはx、y、zにあたる列(2,4,3 など)です。RAWハイトマップでは幅です。</translation>
    </message>
    <message>
        <source>The axes of a list or a heightmap: unity, unreal or blender. In convert, those of OUT if it is a baked export.</source>
        <translation>リストまたはハイトマップの座標軸です: unity、unreal、blender。convertでOUTがベイク済みエクスポートの場合は、OUTの座標軸です。</translation>
    </message>
    <message>
        <source>%1: --columns is for lists of points, and has no effect here.</source>
        <translation>%1: --columns はポイントのリスト用で、ここでは効果がありません。</translation>
    </message>
    <message>
        <source>%1: --axes is for 3D lists, heightmaps and baked exports, and has no effect here.</source>
        <translation>%1: --axes は3Dのリスト、ハイトマップ、ベイク済みエクスポート用で、ここでは効果がありません。</translation>
    </message>
    <message>
        <source>Replaces a level, a model or a drawing that Camber did not write.</source>
        <translation>Camberが書いたものではないレベル、モデル、図面を置き換えます。</translation>
    </message>
    <message>
        <source>Lets a target replace this file, which Camber did not write.</source>
        <translation>Camberが書いたものではないこのファイルを、エクスポート先として置き換えることを許可します。</translation>
    </message>
    <message>
        <source>The scene&apos;s own settings</source>
        <translation>シーン自体の設定</translation>
    </message>
    <message>
        <source>You have both changed:</source>
        <translation>両方で変更されたもの:</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>Apply Scale</source>
        <translation>スケールを適用</translation>
    </message>
    <message>
        <source>Moves the path&apos;s scale into its points, so that its lengths are the world&apos;s.</source>
        <translation>パスのスケールをポイントに反映し、長さをワールドの単位に合わせます。</translation>
    </message>
    <message>
        <source>The path is not scaled.</source>
        <translation>パスはスケールされていません。</translation>
    </message>
    <message>
        <source>Rewrites only the paths that changed in a Godot, Tiled or LDtk level.</source>
        <translation>Godot、Tiled、LDtkのレベルで、変更されたパスだけを書き換えます。</translation>
    </message>
    <message>
        <source>Level: tiles %1, sprites %2, triangles %3</source>
        <translation>レベル: タイル %1、スプライト %2、三角形 %3</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Open Project &amp;Folder…</source>
        <translation>プロジェクトフォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Lists the Godot, Tiled and LDtk levels in a folder, with the number of paths in each.</source>
        <translation>フォルダー内のGodot、Tiled、LDtkのレベルを、パスの数とともに一覧表示します。</translation>
    </message>
    <message>
        <source>This needs walls in 2D. Select a layer of the level, and turn Solid on.</source>
        <translation>2Dの壁が必要です。レベルのレイヤーを選択して「壁にする」をオンにしてください。</translation>
    </message>
    <message>
        <source>Route Aro&amp;und Walls</source>
        <translation>壁を避けて経路を作成(&amp;U)</translation>
    </message>
    <message>
        <source>Click where the path should go next. It takes the shortest way that keeps its clearance from walls.</source>
        <translation>パスの次の行き先をクリックします。壁とのクリアランスを保つ最短の経路を通ります。</translation>
    </message>
    <message>
        <source>Use the &amp;Level&apos;s Grid</source>
        <translation>レベルのグリッドを使用(&amp;L)</translation>
    </message>
    <message>
        <source>Snap takes the size and shape of the level&apos;s tiles, in place of the step for moves.</source>
        <translation>移動のステップの代わりに、レベルのタイルの大きさと形にスナップします。</translation>
    </message>
    <message>
        <source>&amp;Dim Level</source>
        <translation>レベルを減光(&amp;D)</translation>
    </message>
    <message>
        <source>Darkens the selected layers, or else the whole level, so that paths stand out.</source>
        <translation>選択したレイヤー(なければレベル全体)を暗くして、パスを目立たせます。</translation>
    </message>
    <message>
        <source>The scene shows no level.</source>
        <translation>シーンにレベルがありません。</translation>
    </message>
    <message>
        <source>Puts the terrain in a glTF file too, as a mesh.</source>
        <translation>地形もメッシュとして glTF ファイルに入れます。</translation>
    </message>
    <message>
        <source>repeat, copies %1</source>
        <translation>リピート、コピー %1</translation>
    </message>
    <message>
        <source>No stretch is showing. Select a sweep, a repeat or a bridge.</source>
        <translation>区間が表示されていません。スイープ、リピート、橋のいずれかを選択してください。</translation>
    </message>
    <message>
        <source>Sweeps and Repeats</source>
        <translation>スイープとリピート</translation>
    </message>
    <message>
        <source>R&amp;oad</source>
        <translation>道路(&amp;O)</translation>
    </message>
    <message>
        <source>A two-lane road that cuts and fills the terrain.</source>
        <translation>地形を切土・盛土する 2 車線の道路。</translation>
    </message>
    <message>
        <source>Race Trac&amp;k</source>
        <translation>レーストラック(&amp;K)</translation>
    </message>
    <message>
        <source>A banked circuit with kerbs, barriers and a car to ride.</source>
        <translation>縁石、バリア、乗れる車のあるバンク付きサーキット。</translation>
    </message>
    <message>
        <source>&amp;Coaster</source>
        <translation>コースター(&amp;C)</translation>
    </message>
    <message>
        <source>Rails on pillars, with a loop and a cart to ride.</source>
        <translation>支柱の上のレール。宙返りと乗れるカート付き。</translation>
    </message>
    <message>
        <source>P&amp;ipe</source>
        <translation>パイプ(&amp;I)</translation>
    </message>
    <message>
        <source>A pipe with flanges, on pillars.</source>
        <translation>支柱の上のフランジ付きパイプ。</translation>
    </message>
    <message>
        <source>&amp;Fence</source>
        <translation>柵(&amp;F)</translation>
    </message>
    <message>
        <source>Posts and rails that follow the ground.</source>
        <translation>地面に沿う柱と横木。</translation>
    </message>
    <message>
        <source>Tr&amp;ee Line</source>
        <translation>並木(&amp;E)</translation>
    </message>
    <message>
        <source>A row of varied trees.</source>
        <translation>さまざまな木の列。</translation>
    </message>
    <message>
        <source>&amp;Road</source>
        <translation>道路(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Kerbs</source>
        <translation>縁石(&amp;K)</translation>
    </message>
    <message>
        <source>Striped kerbs on both edges of the road.</source>
        <translation>道路の両端にある縞模様の縁石。</translation>
    </message>
    <message>
        <source>&amp;Barriers</source>
        <translation>バリア(&amp;B)</translation>
    </message>
    <message>
        <source>A low wall on each side of the road.</source>
        <translation>道路の両側にある低い壁。</translation>
    </message>
    <message>
        <source>Bri&amp;dge or Tunnel</source>
        <translation>橋またはトンネル(&amp;D)</translation>
    </message>
    <message>
        <source>A stretch where the road leaves the terrain as it is.</source>
        <translation>道路が地形をそのままにする区間。</translation>
    </message>
    <message>
        <source>Pi&amp;llars</source>
        <translation>支柱(&amp;L)</translation>
    </message>
    <message>
        <source>Supports that reach down to the ground.</source>
        <translation>地面まで届く支え。</translation>
    </message>
    <message>
        <source>R&amp;ails</source>
        <translation>レール(&amp;A)</translation>
    </message>
    <message>
        <source>A coaster&apos;s rails, with their spine and ties.</source>
        <translation>主桁と枕木の付いたコースターのレール。</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>パイプ(&amp;P)</translation>
    </message>
    <message>
        <source>A pipe with flanges.</source>
        <translation>フランジ付きのパイプ。</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>壁(&amp;W)</translation>
    </message>
    <message>
        <source>An upright wall.</source>
        <translation>直立した壁。</translation>
    </message>
    <message>
        <source>&amp;Tree Line</source>
        <translation>並木(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;orest</source>
        <translation>森(&amp;O)</translation>
    </message>
    <message>
        <source>Fills a closed path with trees, clear of roads and rivers.</source>
        <translation>道路や川を避けて、閉じたパスの内側を木で埋めます。</translation>
    </message>
    <message>
        <source>B&amp;uild Along Path</source>
        <translation>パスに沿って生成(&amp;U)</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>終端</translation>
    </message>
    <message>
        <source>Set by the spacing</source>
        <translation>間隔に従う</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>A banked camera rail with a loop</source>
        <translation>宙返りのあるバンク付きカメラレール</translation>
    </message>
    <message>
        <source>The length of a glTF animation or of a camera&apos;s frames. By default, the longest lap.</source>
        <translation>glTF アニメーションまたはカメラのフレームの長さ。既定は最長の 1 周です。</translation>
    </message>
    <message>
        <source>Writes this camera&apos;s pose and lens for each frame, in baked JSON or CSV.</source>
        <translation>このカメラの姿勢とレンズをフレームごとにベイク済み JSON または CSV に書き出します。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Not listed: %L1 more</source>
        <translation>ほかに %L1 件（表示なし）</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>This camera shows the others. Select one of those.</source>
        <translation>このカメラはほかのカメラを映します。そちらを選択してください。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be saved.</source>
        <translation>「%1」を保存できませんでした。</translation>
    </message>
    <message>
        <source>Save Video</source>
        <translation>動画を保存</translation>
    </message>
    <message>
        <source>Videos, animated and numbered pictures</source>
        <translation>動画、アニメーション画像、連番画像</translation>
    </message>
    <message>
        <source>Numbered pictures; install ffmpeg for videos</source>
        <translation>連番画像（動画には ffmpeg をインストール）</translation>
    </message>
    <message>
        <source>&amp;Pilot Camera</source>
        <translation>カメラを操縦(&amp;P)</translation>
    </message>
    <message>
        <source>Flies the view as the camera&apos;s picture. A camera that is not on a rail goes with it.</source>
        <translation>カメラの画面としてビューを動かします。レール上にないカメラは一緒に動きます。</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>&amp;Add View to Shot</source>
        <translation>ビューをショットに追加(&amp;A)</translation>
    </message>
    <message>
        <source>Extends the camera&apos;s rail to here, with this aim and lens.</source>
        <translation>この向きとレンズで、カメラのレールをここまで延ばします。</translation>
    </message>
    <message>
        <source>Select or pilot a camera on a rail first.</source>
        <translation>先にレール上のカメラを選択するか操縦してください。</translation>
    </message>
    <message>
        <source>By 10°. Ctrl+wheel changes it too.</source>
        <translation>10° ずつ変えます。Ctrl+ホイールでも変えられます。</translation>
    </message>
    <message>
        <source>Pilot a camera first.</source>
        <translation>先にカメラを操縦してください。</translation>
    </message>
    <message>
        <source>&amp;Widen Lens</source>
        <translation>レンズを広角に(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Narrow Lens</source>
        <translation>レンズを望遠に(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Look Through Camera</source>
        <translation>カメラから見る(&amp;L)</translation>
    </message>
    <message>
        <source>Shows what the selected camera sees at the playhead.</source>
        <translation>選択したカメラが再生位置で映すものを表示します。</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>Pin &amp;Inset</source>
        <translation>小窓を固定(&amp;I)</translation>
    </message>
    <message>
        <source>Keeps the camera&apos;s picture in the corner, whatever is selected.</source>
        <translation>何を選択しても、カメラの画面を隅に表示し続けます。</translation>
    </message>
    <message>
        <source>Pin inset</source>
        <translation>小窓を固定</translation>
    </message>
    <message>
        <source>Thirds and Safe &amp;Frame</source>
        <translation>三分割線とセーフフレーム(&amp;F)</translation>
    </message>
    <message>
        <source>Draws them over a camera&apos;s picture, and leaves out paths and the grid.</source>
        <translation>カメラの画面に重ねて描き、パスとグリッドは省きます。</translation>
    </message>
    <message>
        <source>&amp;Cut to Camera</source>
        <translation>カメラへカット(&amp;C)</translation>
    </message>
    <message>
        <source>From the playhead on, Ride shows the selected camera.</source>
        <translation>再生位置から先、ライドは選択したカメラを映します。</translation>
    </message>
    <message>
        <source>Cut to it</source>
        <translation>ここへカット</translation>
    </message>
    <message>
        <source>&amp;Blend to Camera</source>
        <translation>カメラへブレンド(&amp;B)</translation>
    </message>
    <message>
        <source>The same, with a move of one second. Drag its keys for another length.</source>
        <translation>同じことを 1 秒の移動で行います。長さはキーをドラッグして変えます。</translation>
    </message>
    <message>
        <source>Save &amp;Video…</source>
        <translation>動画を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Saves what Ride shows: all of it, or the play range.</source>
        <translation>ライドの映像を保存します（全体または再生範囲）。</translation>
    </message>
    <message>
        <source> × %L1</source>
        <translation> × %L1</translation>
    </message>
    <message>
        <source>Tie Key to Marker</source>
        <translation>キーをマーカーに結び付ける</translation>
    </message>
    <message>
        <source>Select one key first.</source>
        <translation>先にキーを 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Untie</source>
        <translation>結び付けを解除</translation>
    </message>
    <message>
        <source>Untie Key</source>
        <translation>キーの結び付けを解除</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 での %1</translation>
    </message>
    <message>
        <source>No follower reaches a marker by its own speed.</source>
        <translation>自身の速度でマーカーに着くフォロワーがありません。</translation>
    </message>
    <message>
        <source>&amp;Start Range Here</source>
        <translation>ここから範囲を開始(&amp;S)</translation>
    </message>
    <message>
        <source>Plays from the playhead. Shift+drag on the ruler sets both ends.</source>
        <translation>再生位置から再生します。ルーラー上の Shift+ドラッグで両端を設定できます。</translation>
    </message>
    <message>
        <source>&amp;End Range Here</source>
        <translation>ここで範囲を終了(&amp;E)</translation>
    </message>
    <message>
        <source>Plays up to the playhead, and then stops or loops.</source>
        <translation>再生位置まで再生し、停止またはループします。</translation>
    </message>
    <message>
        <source>C&amp;lear Range</source>
        <translation>範囲を解除(&amp;L)</translation>
    </message>
    <message>
        <source>There is no play range.</source>
        <translation>再生範囲がありません。</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>ループ(&amp;O)</translation>
    </message>
    <message>
        <source>Plays the range again and again, instead of stopping at its end.</source>
        <translation>範囲の終わりで止まらず、繰り返し再生します。</translation>
    </message>
    <message>
        <source>Select keys on the Timeline first.</source>
        <translation>先にタイムラインでキーを選択してください。</translation>
    </message>
    <message>
        <source>Click a track first.</source>
        <translation>先にトラックをクリックしてください。</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>キーを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add a key at the playhead. A double-click on a track does so too.</source>
        <translation>再生位置にキーを追加します。トラックのダブルクリックでも追加できます。</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>キーをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Keys</source>
        <translation>キーを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>The first goes at the playhead.</source>
        <translation>最初のキーが再生位置に置かれます。</translation>
    </message>
    <message>
        <source>Copy keys first.</source>
        <translation>先にキーをコピーしてください。</translation>
    </message>
    <message>
        <source>Ease In and Out</source>
        <translation>イーズイン・アウト</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>イージングを設定</translation>
    </message>
    <message>
        <source>How the value goes from each selected key to the next.</source>
        <translation>選択した各キーから次のキーへの値の変わり方。</translation>
    </message>
    <message>
        <source>&amp;Tie Key to Marker</source>
        <translation>キーをマーカーに結び付ける(&amp;T)</translation>
    </message>
    <message>
        <source>Cur&amp;ve View</source>
        <translation>カーブ表示(&amp;V)</translation>
    </message>
    <message>
        <source>Plots the selected track at full height, where its keys can be dragged up and down too.</source>
        <translation>選択したトラックを高さいっぱいに描きます。キーは上下にもドラッグできます。</translation>
    </message>
    <message>
        <source>The scene has no tracks.</source>
        <translation>シーンにトラックがありません。</translation>
    </message>
    <message>
        <source>Ca&amp;mera Shot</source>
        <translation>カメラショット(&amp;M)</translation>
    </message>
    <message>
        <source>Starts a move from this view. Fly on, and press K at each view that it should pass.</source>
        <translation>このビューから動きを始めます。移動して、通過させたいビューごとに K を押します。</translation>
    </message>
    <message>
        <source>&amp;Guard</source>
        <translation>見張り(&amp;G)</translation>
    </message>
    <message>
        <source>Waits at each corner, looks, and turns to leave. It takes the selected path, or gets a square.</source>
        <translation>角ごとに待ち、見回し、向きを変えて進みます。選択したパスを使うか、四角形を作ります。</translation>
    </message>
    <message>
        <source>&amp;Wave</source>
        <translation>ウェーブ(&amp;W)</translation>
    </message>
    <message>
        <source>Followers that set off along the selected path, one after another.</source>
        <translation>選択したパスを次々に出発するフォロワー。</translation>
    </message>
    <message>
        <source>Camera Shot</source>
        <translation>カメラショット</translation>
    </message>
    <message>
        <source>A move between two targets, and a blend to a second camera. Press Ride.</source>
        <translation>2 つのターゲット間の動きと、2 台目のカメラへのブレンド。ライドを押してください。</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>見張り</translation>
    </message>
    <message>
        <source>A guard who waits, looks and turns at four corners</source>
        <translation>4 つの角で待ち、見回し、向きを変える見張り</translation>
    </message>
    <message>
        <source>2D Waves</source>
        <translation>2D ウェーブ</translation>
    </message>
    <message>
        <source>Two mirrored waves, and a turret that tracks them</source>
        <translation>左右対称の 2 つのウェーブと、それを追う砲台</translation>
    </message>
    <message>
        <source>At each selected point, or else in the widest gap between markers.</source>
        <translation>選択した各ポイントに、なければマーカー間の最も広い隙間に置きます。</translation>
    </message>
    <message>
        <source>Li&amp;nked Copy</source>
        <translation>リンクコピー(&amp;N)</translation>
    </message>
    <message>
        <source>A copy that keeps the same shape, whichever of the two you edit.</source>
        <translation>どちらを編集しても同じ形を保つコピー。</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>ミラーコピー</translation>
    </message>
    <message>
        <source>A linked copy, flipped along X about the middle of the view.</source>
        <translation>ビューの中央を軸に X 方向へ反転したリンクコピー。</translation>
    </message>
    <message>
        <source>Select a follower on a path first.</source>
        <translation>先にパス上のフォロワーを選択してください。</translation>
    </message>
    <message>
        <source>Carry a File…</source>
        <translation>ファイルを載せる…</translation>
    </message>
    <message>
        <source>Puts a model, a picture or a Godot scene on the follower. You can also drop the file on it.</source>
        <translation>モデル、画像、Godot シーンをフォロワーに載せます。ファイルをドロップしても載せられます。</translation>
    </message>
    <message>
        <source>Carry a file…</source>
        <translation>載せる…</translation>
    </message>
    <message>
        <source>Ease Start and Stop</source>
        <translation>発進と停止を滑らかに</translation>
    </message>
    <message>
        <source>Sets the follower&apos;s Acceleration and Braking so that it sets off and arrives gently.</source>
        <translation>穏やかに発進して到着するよう、フォロワーの加速度とブレーキを設定します。</translation>
    </message>
    <message>
        <source>Ease ends</source>
        <translation>両端を滑らかに</translation>
    </message>
    <message>
        <source>Linked Copies</source>
        <translation>リンクコピー</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>フォロワー</translation>
    </message>
    <message>
        <source>A route takes its shape from other paths. Edit those, or turn its Route off.</source>
        <translation>経路の形は他のパスで決まります。それらを編集するか、「経路」をオフにしてください。</translation>
    </message>
    <message>
        <source>Give both --from and --to.</source>
        <translation>--from と --to の両方を指定してください。</translation>
    </message>
    <message>
        <source>Give --from and --to as many numbers: two in 2D, and three in 3D.</source>
        <translation>--from と --to には同じ個数の数値を指定してください。2D では 2 個、3D では 3 個です。</translation>
    </message>
    <message>
        <source>The scene&apos;s paths are %1D, so --from and --to take %1 numbers.</source>
        <translation>シーンのパスは %1D なので、--from と --to には %1 個の数値を指定します。</translation>
    </message>
    <message>
        <source>There is no way from the one to the other.</source>
        <translation>一方から他方へ至る道がありません。</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>長さ %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 の %2 から %3 まで</translation>
    </message>
    <message>
        <source>It starts on the path that is nearest to this world position.</source>
        <translation>このワールド位置に最も近いパスから始まります。</translation>
    </message>
    <message>
        <source>It ends on the path that is nearest to this one.</source>
        <translation>この位置に最も近いパスで終わります。</translation>
    </message>
    <message>
        <source>Lens %1 to %2</source>
        <translation>レンズ %1～%2</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>キーを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete Track</source>
        <translation>トラックを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>街</translation>
    </message>
    <message>
        <source>Junctions, traffic that chooses its way, and a bus on a route</source>
        <translation>交差点、進路を選ぶ車、経路を走るバス</translation>
    </message>
    <message>
        <source>Linked. New junctions: %1.</source>
        <translation>接続しました。新しい分岐点: %1。</translation>
    </message>
    <message>
        <source>The paths do not meet at the same height anywhere that is not linked already.</source>
        <translation>同じ高さで交わり、まだ接続されていない場所はありません。</translation>
    </message>
    <message>
        <source>Link Where They Meet</source>
        <translation>交わる場所で接続</translation>
    </message>
    <message>
        <source>Makes a junction wherever the selected paths cross or touch at the same height.</source>
        <translation>選択したパスが同じ高さで交差または接触するすべての場所に分岐点を作ります。</translation>
    </message>
    <message>
        <source>Select paths first. Waypoint paths, routes and linked copies have no points to link.</source>
        <translation>先にパスを選択してください。ウェイポイントパス、経路、リンクコピーには接続できるポイントがありません。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>接続を解除</translation>
    </message>
    <message>
        <source>Parts the selected points, or else the whole path, from their junctions.</source>
        <translation>選択したポイント（なければパス全体）を分岐点から切り離します。</translation>
    </message>
    <message>
        <source>Select a linked point or path first.</source>
        <translation>先に接続されたポイントかパスを選択してください。</translation>
    </message>
    <message>
        <source>Add Stops to Route</source>
        <translation>経路に経由地を追加</translation>
    </message>
    <message>
        <source>Click where on the paths the route should go next.</source>
        <translation>経路が次に向かうパス上の場所をクリックします。</translation>
    </message>
    <message>
        <source>Select a route first.</source>
        <translation>先に経路を選択してください。</translation>
    </message>
    <message>
        <source>Add stops</source>
        <translation>経由地を追加</translation>
    </message>
    <message>
        <source>Ro&amp;ute</source>
        <translation>経路(&amp;U)</translation>
    </message>
    <message>
        <source>The shortest way along linked paths. Click its start, any places on the way, and its end.</source>
        <translation>接続されたパスに沿った最短の道。始点、経由地、終点の順にクリックします。</translation>
    </message>
    <message>
        <source>Draw the paths for it first.</source>
        <translation>先にパスを描いてください。</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>迂回</translation>
    </message>
    <message>
        <source>The scenes to check, or folders of them.</source>
        <translation>チェックするシーン、またはそのフォルダー。</translation>
    </message>
    <message>
        <source>Print only what fails the check.</source>
        <translation>チェックに失敗したものだけを出力します。</translation>
    </message>
    <message>
        <source>Leave out this rule. It may be given several times.</source>
        <translation>このルールを除外します。複数回指定できます。</translation>
    </message>
    <message>
        <source>%1: %2 is out of date.</source>
        <translation>%1: %2 は最新ではありません。</translation>
    </message>
    <message>
        <source>%1: %2 is missing.</source>
        <translation>%1: %2 がありません。</translation>
    </message>
    <message>
        <source>Give only one of --check and --list.</source>
        <translation>--check と --list はどちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>Scenes, or folders of them.</source>
        <translation>シーン、またはそのフォルダー。</translation>
    </message>
    <message>
        <source>Write nothing, and fail if a target is missing or out of date.</source>
        <translation>何も書き込まず、ターゲットがないか古い場合は失敗します。</translation>
    </message>
    <message>
        <source>Scenes, heightmaps or meshes, or folders of scenes.</source>
        <translation>シーン、ハイトマップ、メッシュ、またはシーンのフォルダー。</translation>
    </message>
    <message>
        <source>Round a corner</source>
        <translation>角を丸める</translation>
    </message>
    <message>
        <source>Select it, and drag the ring beside it</source>
        <translation>選択して、そばのリングをドラッグ</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調整</translation>
    </message>
    <message>
        <source>Arrow keys, and Page Up and Page Down; Shift goes further</source>
        <translation>矢印キー、Page Up、Page Down。Shift で大きく移動</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Scripts, or folders of them. Each runs in a fresh window.</source>
        <translation>スクリプト、またはそのフォルダー。それぞれ新しいウィンドウで実行します。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Makes the script check that the scene is, and looks, as it does now.</source>
        <translation>シーンの内容と見た目が今と同じであることをスクリプトで確認します。</translation>
    </message>
    <message>
        <source>Start recording first.</source>
        <translation>先に記録を開始してください。</translation>
    </message>
    <message>
        <source>The scene was not saved, so a copy stands in.</source>
        <translation>シーンが保存されていないため、コピーを使います。</translation>
    </message>
    <message>
        <source>%1 was saved meanwhile, so a copy stands in.</source>
        <translation>%1 は途中で保存されたため、コピーを使います。</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Insert Point Here</source>
        <translation>ここにポイントを挿入</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>ここにマーカーを追加</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Starts a path of straight lines and rounded corners, on the centres of the grid&apos;s cells.</source>
        <translation>グリッドのセル中心に、直線と丸い角のパスを開始します。</translation>
    </message>
    <message>
        <source>Copies the selected points, markers or nodes in place. The next drag moves the copy.</source>
        <translation>選択したポイント、マーカー、ノードをその場に複製します。次のドラッグでコピーが移動します。</translation>
    </message>
    <message>
        <source>Moves every point to the ground, plus the path&apos;s Height above, as far as its Max slope allows. It stands shapes and models there.</source>
        <translation>最大勾配の範囲で、すべてのポイントを地面とパスの高さに合わせます。シェイプとモデルは地面に置きます。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>This path runs straight between cells. Set its Cell size to 0 first.</source>
        <translation>このパスはセル間を直線で結びます。先にセルサイズを 0 にしてください。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>How far to the right of the path should the new one run? A negative distance is to its left.</source>
        <translation>新しいパスを右にどれだけ離しますか? 負の距離は左側になります。</translation>
    </message>
    <message>
        <source>There is no room for a path that far inside.</source>
        <translation>そこまで内側にはパスを作る余地がありません。</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>角を丸める</translation>
    </message>
    <message>
        <source>Replaces the selected points, or all, by arcs. Drag a corner&apos;s ring to set its radius.</source>
        <translation>選択したポイント、またはすべてを円弧に置き換えます。角のリングをドラッグして半径を設定します。</translation>
    </message>
    <message>
        <source>The path needs at least three points.</source>
        <translation>パスには 3 つ以上のポイントが必要です。</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>角を丸める</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>直線化</translation>
    </message>
    <message>
        <source>Puts the path on a straight line, from its first selected point to its last.</source>
        <translation>最初の選択ポイントから最後の選択ポイントまでを直線にします。</translation>
    </message>
    <message>
        <source>Select the two ends of a stretch first.</source>
        <translation>先に区間の両端を選択してください。</translation>
    </message>
    <message>
        <source>Make Arc</source>
        <translation>円弧にする</translation>
    </message>
    <message>
        <source>Gives the path one radius, from its first selected point to its last.</source>
        <translation>最初の選択ポイントから最後の選択ポイントまでを一定の半径にします。</translation>
    </message>
    <message>
        <source>Smooth Heights</source>
        <translation>高さを滑らかにする</translation>
    </message>
    <message>
        <source>Evens out the bumps between the selected points, or along the whole path. Repeat it for more.</source>
        <translation>選択したポイントの間、またはパス全体の凹凸をならします。繰り返すと効果が強まります。</translation>
    </message>
    <message>
        <source>Offset…</source>
        <translation>オフセット…</translation>
    </message>
    <message>
        <source>Makes a new path that runs parallel to this one.</source>
        <translation>このパスに平行な新しいパスを作ります。</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 反転</translation>
    </message>
    <message>
        <source>Mirrors the selection along this axis, about its own middle.</source>
        <translation>選択範囲を、その中心を基準にこの軸に沿って反転します。</translation>
    </message>
    <message>
        <source>Select something that can be moved first.</source>
        <translation>先に移動できるものを選択してください。</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 整列</translation>
    </message>
    <message>
        <source>Gives the selected points or nodes the same coordinate.</source>
        <translation>選択したポイントやノードの座標をそろえます。</translation>
    </message>
    <message>
        <source>Select at least two points or nodes.</source>
        <translation>ポイントかノードを 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 等間隔</translation>
    </message>
    <message>
        <source>Spaces the selected points or nodes evenly along this axis.</source>
        <translation>選択したポイントやノードをこの軸に沿って等間隔に並べます。</translation>
    </message>
    <message>
        <source>Select at least three points or nodes.</source>
        <translation>ポイントかノードを 3 つ以上選択してください。</translation>
    </message>
    <message>
        <source>Add Smooth Points</source>
        <translation>スムーズなポイントを追加</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>The path curves through the points that you add.</source>
        <translation>追加したポイントを曲線で通ります。</translation>
    </message>
    <message>
        <source>Add Straight Lines</source>
        <translation>直線を追加</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Straight lines join the points that you add.</source>
        <translation>追加したポイントを直線で結びます。</translation>
    </message>
    <message>
        <source>Add Rounded Corners</source>
        <translation>丸い角を追加</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>角丸</translation>
    </message>
    <message>
        <source>Straight lines, with an arc at each corner.</source>
        <translation>直線で結び、それぞれの角を円弧にします。</translation>
    </message>
    <message>
        <source>Snap to Cell Centres</source>
        <translation>セル中心にスナップ</translation>
    </message>
    <message>
        <source>Snap uses the middle of each cell, in place of its corners.</source>
        <translation>セルの角ではなく中心にスナップします。</translation>
    </message>
    <message>
        <source>This level&apos;s grid has only centres.</source>
        <translation>このレベルのグリッドには中心しかありません。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>New Points</source>
        <translation>新しいポイント</translation>
    </message>
    <message>
        <source>Soft selection</source>
        <translation>ソフト選択</translation>
    </message>
    <message>
        <source>The points near the selected ones move with them, by less and less.</source>
        <translation>選択したポイントの近くのポイントも、離れるほど小さく一緒に動きます。</translation>
    </message>
    <message>
        <source>Put on Path</source>
        <translation>パスに載せる</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>車</translation>
    </message>
    <message>
        <source>A vehicle that drives along the selected path, with a camera to ride.</source>
        <translation>選択したパスを走る車両です。乗車用のカメラが付きます。</translation>
    </message>
    <message>
        <source>Select a 3D path first.</source>
        <translation>先に 3D パスを選択してください。</translation>
    </message>
</context>
<context>
    <name>camber::AssetLoader</name>
    <message>
        <source>Generating hills</source>
        <translation>丘を生成中</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
</context>
<context>
    <name>camber::ChannelButtons</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前変更…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>チャンネルを追加</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>チャンネル名を変更</translation>
    </message>
    <message>
        <source>The path needs a point first.</source>
        <translation>先にパスにポイントが必要です。</translation>
    </message>
    <message>
        <source>A path has at most %1 channels.</source>
        <translation>パスのチャンネルは%1個までです。</translation>
    </message>
    <message>
        <source>Gives the selected points, or all of them, a new named number.</source>
        <translation>選択したポイント、またはすべてのポイントに、名前付きの数値を新しく追加します。</translation>
    </message>
    <message>
        <source>Renames the channel &quot;%1&quot;.</source>
        <translation>チャンネル「%1」の名前を変更します。</translation>
    </message>
    <message>
        <source>Removes the channel &quot;%1&quot;.</source>
        <translation>チャンネル「%1」を削除します。</translation>
    </message>
    <message>
        <source>Click a cell of a channel first.</source>
        <translation>先にチャンネルのセルをクリックしてください。</translation>
    </message>
    <message>
        <source>A channel is a number that eases from point to point, for the game to read. One named fov sets the field of view of the cameras that ride the path.</source>
        <translation>チャンネルはポイント間で滑らかに変化する数値で、ゲームから読み取れます。fov という名前のチャンネルは、パスに沿って動くカメラの視野角を設定します。</translation>
    </message>
    <message>
        <source>Channel name</source>
        <translation>チャンネル名</translation>
    </message>
    <message>
        <source>The name by which the game asks for it.</source>
        <translation>ゲームから参照するときの名前です。</translation>
    </message>
</context>
<context>
    <name>camber::ColumnsDialog</name>
    <message>
        <source>Points: %1. Length: %2, in 2D.</source>
        <translation>ポイント: %1。長さ: %2(2D)。</translation>
    </message>
    <message>
        <source>Points: %1. Length: %2 m. Heights: %3 m to %4 m. The picture is from above.</source>
        <translation>ポイント: %1。長さ: %2 m。高さ: %3 m～%4 m。図は上から見たものです。</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>列の選択</translation>
    </message>
    <message>
        <source>What does each column of &quot;%1&quot; hold?</source>
        <translation>「%1」の各列には何が入っていますか?</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>The unit of the table&apos;s lengths.</source>
        <translation>表の長さの単位です。</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>キロメートル</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
    </message>
    <message>
        <source>The program whose X, Y and Z these are.</source>
        <translation>このX、Y、Zがどのプログラムの座標軸かを指定します。</translation>
    </message>
    <message>
        <source>Camber and Godot: Y up</source>
        <translation>CamberとGodot: Yが上</translation>
    </message>
    <message>
        <source>Unity: Y up, left-handed</source>
        <translation>Unity: Yが上、左手系</translation>
    </message>
    <message>
        <source>Unreal: Z up, centimetres</source>
        <translation>Unreal: Zが上、センチメートル</translation>
    </message>
    <message>
        <source>Blender and CAD: Z up</source>
        <translation>BlenderとCAD: Zが上</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>As named</source>
        <translation>列名のとおり</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
</context>
<context>
    <name>camber::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>What scripts print, and their errors, appear here while the scene runs.</source>
        <translation>シーンの実行中、スクリプトの出力とエラーがここに表示されます。</translation>
    </message>
    <message>
        <source>Clear the console</source>
        <translation>コンソールをクリア</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1秒</translation>
    </message>
</context>
<context>
    <name>camber::CustomPropertyModel</name>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>ブール</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Set Property Type</source>
        <translation>プロパティの型を設定</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>プロパティ名を変更</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>プロパティを設定</translation>
    </message>
</context>
<context>
    <name>camber::CustomPropertyTable</name>
    <message>
        <source>Its metadata is not a JSON object, so it is kept as it is.</source>
        <translation>メタデータが JSON オブジェクトではないため、そのまま保持されます。</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Add Point Property</source>
        <translation>ポイントに追加</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>A named value for your game, which is saved as metadata.</source>
        <translation>ゲーム用の名前付きの値です。メタデータとして保存されます。</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Removes the property of the selected row.</source>
        <translation>選択した行のプロパティを削除します。</translation>
    </message>
</context>
<context>
    <name>camber::ExportDialog</name>
    <message>
        <source>&amp;Update the level in place</source>
        <translation>レベルを直接更新(&amp;U)</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>保存のたびに再エクスポート(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>What kind of file to write.</source>
        <translation>書き出すファイルの種類です。</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Where to write it.</source>
        <translation>書き出す場所です。</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Chooses the folder and the name.</source>
        <translation>フォルダーと名前を選びます。</translation>
    </message>
    <message>
        <source>Fi&amp;le</source>
        <translation>ファイル(&amp;L)</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>To export one node and what is below it, select it first.</source>
        <translation>1つのノードとその下位をエクスポートするには、先にそのノードを選択してください。</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>シーン全体</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>対象(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>間隔(&amp;T)</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>サンプル間の距離です。</translation>
    </message>
    <message>
        <source>0 is each path&apos;s bake interval</source>
        <translation>0は各パスのベイク間隔</translation>
    </message>
    <message>
        <source>T&amp;olerance</source>
        <translation>許容誤差(&amp;O)</translation>
    </message>
    <message>
        <source>How far a polyline may be from its curve.</source>
        <translation>ポリラインがカーブから離れてよい距離です。</translation>
    </message>
    <message>
        <source>0 is the format&apos;s default</source>
        <translation>0は形式の既定値</translation>
    </message>
    <message>
        <source>Seco&amp;nds</source>
        <translation>秒数(&amp;N)</translation>
    </message>
    <message>
        <source>The length of the animation.</source>
        <translation>アニメーションの長さです。</translation>
    </message>
    <message>
        <source>0 is the longest lap or track</source>
        <translation>0は最長の1周またはトラック</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
    </message>
    <message>
        <source>Converts coordinates to those of another program.</source>
        <translation>座標を他のプログラムの座標系に変換します。</translation>
    </message>
    <message>
        <source>Camber and Godot: Y up, metres</source>
        <translation>CamberとGodot: Yが上、メートル</translation>
    </message>
    <message>
        <source>Unity: Y up, left-handed, metres</source>
        <translation>Unity: Yが上、左手系、メートル</translation>
    </message>
    <message>
        <source>Unreal: Z up, left-handed, centimetres</source>
        <translation>Unreal: Zが上、左手系、センチメートル</translation>
    </message>
    <message>
        <source>Blender: Z up, metres</source>
        <translation>Blender: Zが上、メートル</translation>
    </message>
    <message>
        <source>&amp;Axes</source>
        <translation>座標軸(&amp;A)</translation>
    </message>
    <message>
        <source>Rewrites only the paths that changed, and leaves the rest of the file as it is.</source>
        <translation>変更されたパスだけを書き換え、ファイルの他の部分はそのまま残します。</translation>
    </message>
    <message>
        <source>The scene remembers this file, and writes it whenever it is saved.</source>
        <translation>このファイルをシーンに登録し、シーンを保存するたびに書き出します。</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>That folder does not exist.</source>
        <translation>そのフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>The paths in the file will be updated.</source>
        <translation>ファイル内のパスが更新されます。</translation>
    </message>
    <message>
        <source>The file exists, and will be replaced.</source>
        <translation>既存のファイルが置き換えられます。</translation>
    </message>
    <message>
        <source>Writes the file.</source>
        <translation>ファイルを書き出します。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>With the t&amp;errain</source>
        <translation>地形も含める(&amp;E)</translation>
    </message>
    <message>
        <source>Adds each terrain as a mesh, with its roads graded and its rivers carved.</source>
        <translation>道路を整地し、川を掘り込んだ各地形をメッシュとして追加します。</translation>
    </message>
    <message>
        <source>F&amp;rame rate</source>
        <translation>フレームレート(&amp;R)</translation>
    </message>
    <message>
        <source>How many frames there are in a second.</source>
        <translation>1 秒あたりのフレーム数。</translation>
    </message>
    <message>
        <source>0 is 30 a second</source>
        <translation>0 は毎秒 30</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Writes a camera&apos;s pose and lens for each frame.</source>
        <translation>カメラの姿勢とレンズをフレームごとに書き出します。</translation>
    </message>
    <message>
        <source>No frames</source>
        <translation>フレームなし</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>カメラ(&amp;C)</translation>
    </message>
</context>
<context>
    <name>camber::ExportFlows</name>
    <message>
        <source>The scene was not exported.</source>
        <translation>シーンをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>エクスポート先を追加</translation>
    </message>
    <message>
        <source>The scene was saved, but not every file was exported.</source>
        <translation>シーンは保存しましたが、一部のファイルはエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>%1 (exists, and will change)</source>
        <translation>%1 (既存のファイルを変更)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; asks to write these files whenever it is saved:</source>
        <translation>「%1」は、保存のたびに次のファイルを書き出すよう求めています:</translation>
    </message>
    <message>
        <source>File &gt; Export Targets lists and removes them.</source>
        <translation>「ファイル &gt; エクスポート先」で確認と削除ができます。</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>今はしない(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Write Them</source>
        <translation>書き出す(&amp;W)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポート中</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1個のファイル</translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation>エクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 をエクスポートしました。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>%1 (not written by Camber, and will be replaced)</source>
        <translation>%1(Camberが書いたものではなく、置き換えられます)</translation>
    </message>
</context>
<context>
    <name>camber::FileFlows</name>
    <message>
        <source>Everything that Camber reads</source>
        <translation>Camberが読み込めるすべてのファイル</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>It holds no paths.</source>
        <translation>パスが含まれていません。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be opened.</source>
        <translation>「%1」を開けませんでした。</translation>
    </message>
    <message>
        <source>The scene opened, with changes.</source>
        <translation>一部を変更してシーンを開きました。</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 を開きました。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be imported.</source>
        <translation>「%1」をインポートできませんでした。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 をインポートしました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を置き換え</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>ファイルの場所を指定</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed by another program.</source>
        <translation>「%1」は他のプログラムで変更されています。</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The level was saved, but cannot hold everything.</source>
        <translation>レベルを保存しましたが、保存できない内容があります。</translation>
    </message>
    <message>
        <source>Save as a &amp;Scene…</source>
        <translation>シーンとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>そのまま閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>シーンを保存できませんでした。</translation>
    </message>
    <message>
        <source>Your work is still open. File &gt; Save As can put it somewhere else.</source>
        <translation>作業内容は開いたままです。「ファイル &gt; 名前を付けて保存」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>「%1」への変更を保存しますか?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>保存しないと、変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>If it is from Unity, set the terrain&apos;s Axes to Unity.</source>
        <translation>Unityのファイルの場合は、地形の座標軸をUnityにしてください。</translation>
    </message>
    <message>
        <source>Overwrite keeps your version of these, and the rest of the other changes.</source>
        <translation>上書きすると、これらは自分の版になり、それ以外の外部の変更は残ります。</translation>
    </message>
    <message>
        <source>Saved %1, with the changes that another program had made</source>
        <translation>別のプログラムによる変更を含めて %1 を保存しました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been deleted. Save it again?</source>
        <translation>「%1」は削除されています。もう一度保存しますか?</translation>
    </message>
    <message>
        <source>What is open here is the only copy.</source>
        <translation>ここで開いているものが唯一のコピーです。</translation>
    </message>
    <message>
        <source>Looking for levels in %1</source>
        <translation>%1でレベルを検索中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no levels.</source>
        <translation>「%1」にレベルはありません。</translation>
    </message>
    <message>
        <source>Choose the folder of a Godot project, or one with Tiled maps or LDtk projects.</source>
        <translation>Godotプロジェクトのフォルダー、またはTiledのマップやLDtkのプロジェクトがあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Open Project Folder</source>
        <translation>プロジェクトフォルダーを開く</translation>
    </message>
    <message>
        <source>A 3D follower carries models and Godot scenes, and a 2D one pictures and Godot scenes.</source>
        <translation>3D フォロワーにはモデルと Godot シーン、2D フォロワーには画像と Godot シーンを載せられます。</translation>
    </message>
    <message>
        <source>Carry a File</source>
        <translation>ファイルを載せる</translation>
    </message>
    <message>
        <source>What a follower can carry</source>
        <translation>フォロワーに載せられるもの</translation>
    </message>
</context>
<context>
    <name>camber::HeightmapDialog</name>
    <message>
        <source>&quot;%1&quot; is not square, and a RAW file does not say how wide it is. How many samples are in one row?</source>
        <translation>「%1」は正方形ではなく、RAWファイルには幅の情報がありません。1行のサンプル数はいくつですか?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in more than one way. Choose the one that looks like your ground.</source>
        <translation>「%1」は複数の読み方ができます。実際の地形に見えるものを選んでください。</translation>
    </message>
    <message>
        <source>Import Heightmap</source>
        <translation>ハイトマップのインポート</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The samples in one row; 0 if it is square.</source>
        <translation>1行のサンプル数です。正方形の場合は0です。</translation>
    </message>
    <message>
        <source>%1 × %2 samples, from %3 to %4.</source>
        <translation>%1 × %2サンプル、%3～%4。</translation>
    </message>
    <message>
        <source>%1 × %2 samples, from %3 m to %4 m.</source>
        <translation>%1 × %2サンプル、%3 m～%4 m。</translation>
    </message>
</context>
<context>
    <name>camber::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時</translation>
    </message>
</context>
<context>
    <name>camber::Inspector</name>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>%1 (mixed)</source>
        <translation>%1 (混在)</translation>
    </message>
    <message>
        <source>%1 (keyed)</source>
        <translation>%1 (キー)</translation>
    </message>
    <message>
        <source>Length %1   ·   Points: %2</source>
        <translation>長さ %1   ·   ポイント: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1個を選択中</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Markers and timing</source>
        <translation>マーカーとタイミング</translation>
    </message>
    <message>
        <source>Click something in the view or in the Scene panel to edit it, or start something new.</source>
        <translation>ビューまたはシーンパネルでクリックして編集するか、新しく作成してください。</translation>
    </message>
    <message>
        <source>Something to draw on</source>
        <translation>下地を用意</translation>
    </message>
    <message>
        <source>Something to draw</source>
        <translation>描くものを作成</translation>
    </message>
    <message>
        <source>An animation sets this. Changing it here sets a key at the playhead.</source>
        <translation>アニメーションがこの値を設定します。ここで変更すると再生ヘッドの位置にキーが設定されます。</translation>
    </message>
    <message>
        <source>Something to play</source>
        <translation>遊ぶものを作成</translation>
    </message>
    <message>
        <source>Build along path</source>
        <translation>パスに沿って生成</translation>
    </message>
    <message>
        <source>Adds a road, a fence, trees or the like to the path.</source>
        <translation>パスに道路、柵、木などを追加します。</translation>
    </message>
    <message>
        <source>Something to build</source>
        <translation>作れるもの</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1（伸縮）</translation>
    </message>
    <message>
        <source>Duration decides how fast it goes. This only sets its direction, and the shape of its easing.</source>
        <translation>速さは所要時間で決まります。この値は向きとイージングの形だけを決めます。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
</context>
<context>
    <name>camber::KeyBar</name>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>サイン</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>2次</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3次</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>4次</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>5次</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>円形</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>オーバーシュート</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 イン</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>%1 アウト</translation>
    </message>
    <message>
        <source>%1 in and out</source>
        <translation>%1 インアウト</translation>
    </message>
    <message>
        <source>Key time</source>
        <translation>キーの時間</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>How the value goes from this key to the next</source>
        <translation>このキーから次のキーへの値の変化の仕方</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>キーの時間</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Edit Key</source>
        <translation>キーを編集</translation>
    </message>
</context>
<context>
    <name>camber::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>設定(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>作成(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>パス(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>ビュー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>シミュレート(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Console (%1)</source>
        <translation>コンソール (%1)</translation>
    </message>
    <message>
        <source>%1 Panel</source>
        <translation>%1パネル</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>レイアウトをリセット(&amp;L)</translation>
    </message>
    <message>
        <source>Light T&amp;heme</source>
        <translation>ライトテーマ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>次のシーン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Scene</source>
        <translation>前のシーン(&amp;P)</translation>
    </message>
    <message>
        <source>%1 – Camber</source>
        <translation>%1 – Camber</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>カメラ(&amp;M)</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>タイムライン(&amp;L)</translation>
    </message>
</context>
<context>
    <name>camber::ManualView</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>camber::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>%1 – Camber Manual</source>
        <translation>%1 – Camberマニュアル</translation>
    </message>
    <message>
        <source>Camber Manual</source>
        <translation>Camberマニュアル</translation>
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
        <translation>解除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>The name in the event that a follower sends on passing it.</source>
        <translation>フォロワーが通過時に送るイベントに含まれる名前です。</translation>
    </message>
    <message>
        <source>How far along the path it is.</source>
        <translation>パスに沿った距離です。</translation>
    </message>
    <message>
        <source>The seconds for which a follower stands here.</source>
        <translation>フォロワーがここで止まる秒数です。</translation>
    </message>
    <message>
        <source>A speed limit from here to the next marker that has one. 0 lifts the limit, and an empty cell leaves it as it is.</source>
        <translation>ここから、制限を持つ次のマーカーまでの速度制限です。0で制限を解除し、空欄では現在の制限を維持します。</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>マーカー名を変更</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Set Marker Wait</source>
        <translation>マーカーの待機を設定</translation>
    </message>
    <message>
        <source>Set Marker Limit</source>
        <translation>マーカーの制限を設定</translation>
    </message>
</context>
<context>
    <name>camber::MarkerTable</name>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>A marker is a named place where followers can wait, slow down or send an event.</source>
        <translation>マーカーは、フォロワーが待機、減速、イベント送信を行える名前付きの位置です。</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>Marker data</source>
        <translation>マーカーのデータ</translation>
    </message>
    <message>
        <source>Text or JSON, for the game</source>
        <translation>ゲーム用のテキストまたはJSON</translation>
    </message>
    <message>
        <source>Anything that the game should know about the selected marker.</source>
        <translation>選択したマーカーについてゲームに伝える任意の情報です。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>The path needs two points first.</source>
        <translation>先にパスにポイントが2つ必要です。</translation>
    </message>
    <message>
        <source>Select a marker first.</source>
        <translation>先にマーカーを選択してください。</translation>
    </message>
    <message>
        <source>Not kept yet. %1</source>
        <translation>まだ反映されていません。%1</translation>
    </message>
    <message>
        <source>Set Marker Data</source>
        <translation>マーカーのデータを設定</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>The angle at which a follower stands while it waits here. You can also drag the marker&apos;s arrow.</source>
        <translation>ここで待つ間のフォロワーの角度。マーカーの矢印をドラッグしても設定できます。</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>パスに沿う</translation>
    </message>
    <message>
        <source>Set Marker Facing</source>
        <translation>マーカーの向きを設定</translation>
    </message>
    <message>
        <source>Set Marker Target</source>
        <translation>マーカーのターゲットを設定</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>注視対象</translation>
    </message>
    <message>
        <source>What followers look at from this marker on.</source>
        <translation>このマーカー以降にフォロワーが注視するもの。</translation>
    </message>
    <message>
        <source>Turn on the way here</source>
        <translation>ここへ来る途中で向く</translation>
    </message>
    <message>
        <source>Otherwise a follower turns once it is here, in its Blend time.</source>
        <translation>オフの場合、フォロワーは到着後にブレンド時間をかけて向きを変えます。</translation>
    </message>
    <message>
        <source>Adds one at each selected point, or else where there is most room. The Marker tool puts one where you click.</source>
        <translation>選択した各ポイント、なければ最も空いている場所に追加します。マーカーツールではクリックした場所に置けます。</translation>
    </message>
    <message>
        <source>Deletes the selected markers.</source>
        <translation>選択したマーカーを削除します。</translation>
    </message>
</context>
<context>
    <name>camber::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Shows the whole list.</source>
        <translation>一覧をすべて表示します。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全%1件</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>camber::PointModel</name>
    <message>
        <source>Free</source>
        <translation>フリー</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>コーナー</translation>
    </message>
    <message>
        <source>Set Channel</source>
        <translation>チャンネルを設定</translation>
    </message>
    <message>
        <source>%1: it eases between the points that have a value. Empty a cell to leave a point out.</source>
        <translation>%1: 値を持つポイントの間で滑らかに変化します。セルを空にすると、そのポイントは除外されます。</translation>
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
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>チルト</translation>
    </message>
    <message>
        <source>In X</source>
        <translation>入 X</translation>
    </message>
    <message>
        <source>In Y</source>
        <translation>入 Y</translation>
    </message>
    <message>
        <source>In Z</source>
        <translation>入 Z</translation>
    </message>
    <message>
        <source>Out X</source>
        <translation>出 X</translation>
    </message>
    <message>
        <source>Out Y</source>
        <translation>出 Y</translation>
    </message>
    <message>
        <source>Out Z</source>
        <translation>出 Z</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Set Point %1</source>
        <translation>ポイントの%1を設定</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
</context>
<context>
    <name>camber::PointTable</name>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>A channel is a named number at each point, such as a camera&apos;s field of view.</source>
        <translation>チャンネルは、カメラの視野角など、各ポイントが持つ名前付きの数値です。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>Width and depth</source>
        <translation>幅と深さ</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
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
        <translation>なし</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>角の半径</translation>
    </message>
    <message>
        <source>Rounds the selected corners, as far as their sides allow.</source>
        <translation>辺の長さが許す範囲で、選択した角を丸めます。</translation>
    </message>
    <message>
        <source>Set Corner Radius</source>
        <translation>角の半径を設定</translation>
    </message>
</context>
<context>
    <name>camber::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Making a preview</source>
        <translation>プレビューを作成中</translation>
    </message>
</context>
<context>
    <name>camber::ProblemsPanel</name>
    <message>
        <source>at %1</source>
        <translation>%1の位置</translation>
    </message>
    <message>
        <source>From %1 to %2 along the path</source>
        <translation>パス上の%1～%2</translation>
    </message>
    <message>
        <source>In the world: %1</source>
        <translation>ワールド座標: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>チェック中</translation>
    </message>
    <message>
        <source>Checking was cancelled. It starts again with the next edit.</source>
        <translation>チェックをキャンセルしました。次の編集時に再開します。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2. &quot;camber check&quot; lists them all.</source>
        <translation>%2件中、最初の%1件です。&quot;camber check&quot; ですべて表示できます。</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>%1 のエラー</translation>
    </message>
    <message>
        <source>Warning about %1</source>
        <translation>%1 の警告</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Choose where the file is now.</source>
        <translation>ファイルの現在の場所を選びます。</translation>
    </message>
    <message>
        <source>Unlock the node first.</source>
        <translation>先にノードのロックを解除してください。</translation>
    </message>
    <message>
        <source>Mends this, as one step that can be undone.</source>
        <translation>この問題を修正します。1回の操作で元に戻せます。</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Silence: stop checking the rule &quot;%1&quot; for this node.</source>
        <translation>無視: このノードでルール「%1」のチェックを止めます。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is silenced.</source>
        <translation>ルール「%1」は無視されています。</translation>
    </message>
    <message>
        <source>Unsilence</source>
        <translation>無視を解除</translation>
    </message>
    <message>
        <source>Check this rule for this node again.</source>
        <translation>このノードでこのルールを再びチェックします。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Luaスクリプト</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>ファイルの場所を指定</translation>
    </message>
</context>
<context>
    <name>camber::ProfilePanel</name>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>What to plot against. Time needs a follower that has a speed.</source>
        <translation>グラフの横軸です。「時間」には速さを持つフォロワーが必要です。</translation>
    </message>
    <message>
        <source>Colour Path By</source>
        <translation>パスの色分け</translation>
    </message>
    <message>
        <source>Colours the path in the viewport by one of these quantities.</source>
        <translation>これらの量のいずれかで、ビューポートのパスを色分けします。</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>%1のグラフ</translation>
    </message>
</context>
<context>
    <name>camber::ProfilePlot</name>
    <message>
        <source>Profile plot</source>
        <translation>プロファイルのグラフ</translation>
    </message>
    <message>
        <source>Hover to read the values. The wheel zooms, a drag pans, and a double-click shows the whole path.</source>
        <translation>カーソルを合わせると値を表示します。ホイールでズーム、ドラッグでパン、ダブルクリックでパス全体を表示します。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Drag a point to change its height. The wheel zooms.</source>
        <translation>ポイントをドラッグして高さを変更します。ホイールでズームします。</translation>
    </message>
    <message>
        <source>The wheel zooms.</source>
        <translation>ホイールでズームします。</translation>
    </message>
    <message>
        <source>Above ground</source>
        <translation>地面からの高さ</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横方向</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>高さを変更</translation>
    </message>
</context>
<context>
    <name>camber::ProjectDialog</name>
    <message>
        <source>Levels in %1</source>
        <translation>%1のレベル</translation>
    </message>
    <message>
        <source>Filter levels by name</source>
        <translation>名前でレベルを絞り込む</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>camber::PropertyEditor</name>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1、レイヤー%2</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>ファイルを使用しない</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>camber::Recovery</name>
    <message>
        <source>No recovery copy could be written, so save often.</source>
        <translation>復元用のコピーを書き込めませんでした。こまめに保存してください。</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1 (%2 時点)</translation>
    </message>
    <message>
        <source>Camber was closed with unsaved changes. Recover them?</source>
        <translation>未保存の変更があるままCamberが終了しました。復元しますか?</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again next time.</source>
        <translation>キャンセルした場合は、次回もう一度確認します。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>A scene could not be recovered. Its copy has been kept.</source>
        <translation>復元できないシーンがありました。そのコピーは保持されています。</translation>
    </message>
    <message>
        <source>Recover Unsaved Changes</source>
        <translation>未保存の変更を復元</translation>
    </message>
</context>
<context>
    <name>camber::ScenePanel</name>
    <message>
        <source>Add Node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>Add a path, a follower, a terrain or any other node</source>
        <translation>パス、フォロワー、地形などのノードを追加</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Filter nodes by name or type</source>
        <translation>名前またはタイプでノードを絞り込み</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>camber::SceneTabs</name>
    <message>
        <source>Open scenes</source>
        <translation>開いているシーン</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>The panels still work, and so do the info, sample and simulate commands.</source>
        <translation>パネルと、info、sample、simulate の各コマンドは引き続き使えます。</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
</context>
<context>
    <name>camber::SceneWatcher</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and cannot be read. You still have the scene as it was.</source>
        <translation>%1 はディスク上で変更され、読み込めません。シーンは以前の状態のままです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed by another program.</source>
        <translation>「%1」は他のプログラムで変更されています。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の変更を保持(&amp;K)</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>Reloaded %1, and kept your changes</source>
        <translation>%1 を再読み込みし、変更は保持しました</translation>
    </message>
    <message>
        <source>All other changes are kept either way, and Undo brings yours back.</source>
        <translation>どちらを選んでも他の変更はすべて保持されます。自分の変更は元に戻すで復元できます。</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>相手の変更を採用(&amp;T)</translation>
    </message>
</context>
<context>
    <name>camber::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新しいショートカット</translation>
    </message>
    <message>
        <source>Pick an action, click the field and press the keys.</source>
        <translation>アクションを選び、入力欄をクリックしてキーを押してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had those keys, and has lost them.</source>
        <translation>そのキーは「%1」に割り当てられていたため、解除しました。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>camber::StartPage</name>
    <message>
        <source>Draw the paths that things move along.</source>
        <translation>物が動くパスを描きましょう。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプルシーン</translation>
    </message>
    <message>
        <source>You can also drop a scene, a heightmap, a level or a picture here.</source>
        <translation>シーン、ハイトマップ、レベル、画像をここにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>スタートページ</translation>
    </message>
</context>
<context>
    <name>camber::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>camber::TargetsDialog</name>
    <message>
        <source>Export Targets</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Export targets</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Exports a file, and remembers it.</source>
        <translation>ファイルをエクスポートし、登録します。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Stops writing the selected files. They are not deleted.</source>
        <translation>選択したファイルへの書き出しをやめます。ファイル自体は削除されません。</translation>
    </message>
    <message>
        <source>&amp;Export Now</source>
        <translation>今すぐエクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Writes them all, without saving the scene.</source>
        <translation>シーンを保存せずに、すべて書き出します。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Closes this list.</source>
        <translation>この一覧を閉じます。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>None yet. Add a file, and saving this scene will update your game.</source>
        <translation>まだありません。ファイルを追加すると、このシーンの保存時にゲームが更新されます。</translation>
    </message>
    <message>
        <source>These files are written whenever the scene is saved.</source>
        <translation>これらのファイルは、シーンを保存するたびに書き出されます。</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>エクスポート先を削除</translation>
    </message>
</context>
<context>
    <name>camber::TerrainGrader</name>
    <message>
        <source>Grading the terrain</source>
        <translation>地形を整地中</translation>
    </message>
</context>
<context>
    <name>camber::TimelinePanel</name>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>The time that is shown</source>
        <translation>表示中の時間</translation>
    </message>
    <message>
        <source>How much time the Timeline shows. Ctrl+wheel changes it too.</source>
        <translation>タイムラインに表示する時間の幅です。Ctrl+ホイールでも変更できます。</translation>
    </message>
    <message>
        <source>How fast time runs</source>
        <translation>時間の進む速さ</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translation>トラックを追加</translation>
    </message>
    <message>
        <source>Animate a property of the selected node</source>
        <translation>選択したノードのプロパティをアニメーション化</translation>
    </message>
    <message>
        <source>Click a track first.</source>
        <translation>先にトラックをクリックしてください。</translation>
    </message>
    <message>
        <source>Add a key at the playhead. A double-click on a track does so too.</source>
        <translation>再生ヘッドの位置にキーを追加します。トラックのダブルクリックでも追加できます。</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>トラックを削除</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>First select the node to animate</source>
        <translation>先にアニメーション化するノードを選択してください</translation>
    </message>
</context>
<context>
    <name>camber::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Left and Right move the playhead, Up and Down choose a track, and Ctrl with Left or Right chooses a key.</source>
        <translation>左右キーで再生ヘッドを移動、上下キーでトラックを選択、Ctrl+左右キーでキーを選択します。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1秒</translation>
    </message>
    <message>
        <source>Drag here to see the scene at any time. Followers and animation tracks each get a lane.</source>
        <translation>ここをドラッグすると、任意の時間のシーンを確認できます。フォロワーとアニメーショントラックごとにレーンが表示されます。</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Set Marker Wait</source>
        <translation>マーカーの待ち時間を設定</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>マーカーを移動</translation>
    </message>
</context>
<context>
    <name>camber::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>The step for moves</source>
        <translation>移動のスナップ間隔</translation>
    </message>
    <message>
        <source>The step for angles</source>
        <translation>角度のスナップ間隔</translation>
    </message>
</context>
<context>
    <name>camber::ToolOptions</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius of new rounded corners.</source>
        <translation>新しい丸い角の半径です。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>減衰距離</translation>
    </message>
    <message>
        <source>How far along the path soft selection reaches. The wheel changes it during a drag.</source>
        <translation>ソフト選択がパスに沿って届く距離です。ドラッグ中はホイールで変更できます。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>camber::Tools</name>
    <message>
        <source>Paused · %1 s</source>
        <translation>一時停止中 · %1秒</translation>
    </message>
    <message>
        <source>Playing · %1 s</source>
        <translation>プレイ中 · %1秒</translation>
    </message>
    <message>
        <source>Riding · %1 s</source>
        <translation>ライド中 · %1秒</translation>
    </message>
    <message>
        <source>Simulating · %1 s</source>
        <translation>シミュレート中 · %1秒</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>Turn On Up Vectors</source>
        <translation>上ベクトルをオン</translation>
    </message>
    <message>
        <source>Use Physics Step</source>
        <translation>物理ステップを使用</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>シェイプを追加</translation>
    </message>
    <message>
        <source>Clear Look At</source>
        <translation>注視対象をクリア</translation>
    </message>
    <message>
        <source>Make Oriented</source>
        <translation>Orientedに変更</translation>
    </message>
    <message>
        <source>Align Handles</source>
        <translation>ハンドルを整列</translation>
    </message>
    <message>
        <source>Merge Points</source>
        <translation>ポイントをマージ</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>ループを閉じる</translation>
    </message>
    <message>
        <source>Apply Scale</source>
        <translation>スケールを適用</translation>
    </message>
    <message>
        <source>Lift Clear</source>
        <translation>持ち上げる</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>掘削</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flow Downhill</source>
        <translation>下り勾配にする</translation>
    </message>
    <message>
        <source>Silence %1</source>
        <translation>%1 を無視</translation>
    </message>
    <message>
        <source>Unsilence %1</source>
        <translation>%1 の無視を解除</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Banks up to %1.</source>
        <translation>バンクは最大%1です。</translation>
    </message>
    <message>
        <source>Still leans by up to %1, at %2.</source>
        <translation>%2の位置で、まだ最大%1傾いています。</translation>
    </message>
    <message>
        <source>Misses its aim by up to %1, at %2.</source>
        <translation>%2の位置で、目標から最大%1ずれています。</translation>
    </message>
    <message>
        <source>Level to within %1.</source>
        <translation>誤差%1以内で水平です。</translation>
    </message>
    <message>
        <source>Right to within %1.</source>
        <translation>誤差%1以内で目標どおりです。</translation>
    </message>
    <message>
        <source>For %1 it would need more than %2.</source>
        <translation>%1の区間では%2を超える角度が必要です。</translation>
    </message>
    <message>
        <source>For %1 it is too steep, or upside down.</source>
        <translation>%1の区間は急すぎるか、上下が逆です。</translation>
    </message>
    <message>
        <source>Points added: %1.</source>
        <translation>追加したポイント: %1。</translation>
    </message>
    <message>
        <source>This is for XYZ followers, not Oriented ones.</source>
        <translation>これはXYZのフォロワー用で、Oriented用ではありません。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Rounded Rectangle</source>
        <translation>角丸長方形</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>らせん</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1を作成</translation>
    </message>
    <message>
        <source>Create Camera Rail</source>
        <translation>カメラレールを作成</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>カート</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Create River</source>
        <translation>川を作成</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>親を変更</translation>
    </message>
    <message>
        <source>Delete Node</source>
        <translation>ノードを削除</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>ノードを削除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Open Path</source>
        <translation>パスを開く</translation>
    </message>
    <message>
        <source>Close Path</source>
        <translation>パスを閉じる</translation>
    </message>
    <message>
        <source>Reverse Path</source>
        <translation>パスを反転</translation>
    </message>
    <message>
        <source>Stop Carving</source>
        <translation>掘削を解除</translation>
    </message>
    <message>
        <source>Make Corner</source>
        <translation>コーナーにする</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>スムーズにする</translation>
    </message>
    <message>
        <source>Set Handle Mode</source>
        <translation>ハンドルモードを設定</translation>
    </message>
    <message>
        <source>Reset Tilt</source>
        <translation>チルトをリセット</translation>
    </message>
    <message>
        <source>Fit to Ground</source>
        <translation>地面に合わせる</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>ドレープ</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>ポイントを追加</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>ポイントを削除</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>ポイントを削除</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>溶解</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>細分化</translation>
    </message>
    <message>
        <source>Make First Point</source>
        <translation>始点にする</translation>
    </message>
    <message>
        <source>Split Path</source>
        <translation>パスを分割</translation>
    </message>
    <message>
        <source>Join Paths</source>
        <translation>パスを結合</translation>
    </message>
    <message>
        <source>Convert to Path</source>
        <translation>パスに変換</translation>
    </message>
    <message>
        <source>Create Lift</source>
        <translation>リフトを作成</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>かご</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>足場</translation>
    </message>
    <message>
        <source>Create Patrol</source>
        <translation>巡回を作成</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡回</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>歩行者</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>衛兵</translation>
    </message>
    <message>
        <source>Create Player</source>
        <translation>プレイヤーを作成</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translation>トラックを追加</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Delete Track</source>
        <translation>トラックを削除</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>ハンドルを移動</translation>
    </message>
    <message>
        <source>Shift: this handle alone | X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Shift: このハンドルのみ | X, Y, Z: 軸を固定 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Pull Handles</source>
        <translation>ハンドルを引き出す</translation>
    </message>
    <message>
        <source>Drag: pull out handles | X, Y, Z: lock an axis | Esc: cancel</source>
        <translation>ドラッグ: ハンドルを引き出す | X, Y, Z: 軸を固定 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Bend Segment</source>
        <translation>セグメントを曲げる</translation>
    </message>
    <message>
        <source>X, Y, Z: lock an axis | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y, Z: 軸を固定 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>チルト</translation>
    </message>
    <message>
        <source>Digits: type the tilt | Ctrl: toggle snap | Esc: cancel</source>
        <translation>数字: チルトを入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Set Depth</source>
        <translation>深さを設定</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>幅を設定</translation>
    </message>
    <message>
        <source>Digits: type the size | Ctrl: toggle snap | Esc: cancel</source>
        <translation>数字: サイズを入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Digits: type how far to move it | Ctrl: toggle snap | Esc: cancel</source>
        <translation>数字: 移動距離を入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>ポイントを回転</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>ポイントを回転</translation>
    </message>
    <message>
        <source>Rotate Node</source>
        <translation>ノードを回転</translation>
    </message>
    <message>
        <source>Rotate Nodes</source>
        <translation>ノードを回転</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>ポイントをスケール</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>ポイントをスケール</translation>
    </message>
    <message>
        <source>Scale Node</source>
        <translation>ノードをスケール</translation>
    </message>
    <message>
        <source>Scale Nodes</source>
        <translation>ノードをスケール</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>ノードを移動</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>ノードを移動</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>ポイントを挿入</translation>
    </message>
    <message>
        <source>X, Y: lock an axis | Digits: type a distance | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y: 軸を固定 | 数字: 距離を入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Alt: up and down | X, Y, Z: lock an axis | Digits: type a distance | Ctrl: toggle snap | Esc: cancel</source>
        <translation>Alt: 上下に移動 | X, Y, Z: 軸を固定 | 数字: 距離を入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Digits: type an angle | Ctrl: toggle snap | Esc: cancel</source>
        <translation>数字: 角度を入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>X, Y, Z: one axis | Digits: type a factor | Ctrl: toggle snap | Esc: cancel</source>
        <translation>X, Y, Z: 1軸のみ | 数字: 倍率を入力 | Ctrl: スナップ切替 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Shift: add to the selection | Esc: cancel</source>
        <translation>Shift: 選択に追加 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Release: fit a curve | End at the start: close it | Esc: cancel</source>
        <translation>離す: カーブで近似 | 始点で離す: パスを閉じる | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>G-force</source>
        <translation>G荷重</translation>
    </message>
    <message>
        <source>The height in the world, and the ground beneath.</source>
        <translation>ワールドでの高さと、その下の地面です。</translation>
    </message>
    <message>
        <source>The angle at which the path climbs or falls.</source>
        <translation>パスの上り下りの角度です。</translation>
    </message>
    <message>
        <source>The radius of the turn. Less is tighter.</source>
        <translation>旋回半径です。小さいほど急です。</translation>
    </message>
    <message>
        <source>The true roll against level. It is positive with the right side down.</source>
        <translation>水平に対する実際のロールです。右側が下がると正になります。</translation>
    </message>
    <message>
        <source>The follower&apos;s planned speed.</source>
        <translation>フォロワーの計画速度です。</translation>
    </message>
    <message>
        <source>The load that a rider of the follower feels.</source>
        <translation>フォロワーの乗り手が感じる荷重です。</translation>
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
        <translation>直線</translation>
    </message>
    <message>
        <source>Select a path to see its profile.</source>
        <translation>パスを選択するとプロファイルが表示されます。</translation>
    </message>
    <message>
        <source>The path has no length yet.</source>
        <translation>パスにはまだ長さがありません。</translation>
    </message>
    <message>
        <source>A 2D path has no bank.</source>
        <translation>2Dパスにはバンクがありません。</translation>
    </message>
    <message>
        <source>This needs a follower that has a speed.</source>
        <translation>速さを持つフォロワーが必要です。</translation>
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
        <translation>Esc: エディターのビューに戻る</translation>
    </message>
    <message>
        <source>W, A, S, D: fly | Q, E: down and up | Shift: faster</source>
        <translation>W, A, S, D: フライ | Q, E: 下降と上昇 | Shift: 高速</translation>
    </message>
    <message>
        <source>Click an axis: look along it | Drag: orbit</source>
        <translation>軸をクリック: 軸方向から見る | ドラッグ: 周回</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>待機 %1秒</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>limit %1/s</source>
        <translation>制限 %1/s</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>A channel needs a name.</source>
        <translation>チャンネルには名前が必要です。</translation>
    </message>
    <message>
        <source>This path already has a channel of that name.</source>
        <translation>このパスには同じ名前のチャンネルがすでにあります。</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>チャンネルを追加</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>チャンネル名を変更</translation>
    </message>
    <message>
        <source>Remove Channel</source>
        <translation>チャンネルを削除</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>ドラッグ: 移動</translation>
    </message>
    <message>
        <source>Alt+drag: up and down</source>
        <translation>Alt+ドラッグ: 上下に移動</translation>
    </message>
    <message>
        <source>Alt+click: delete</source>
        <translation>Alt+クリック: 削除</translation>
    </message>
    <message>
        <source>Ctrl+drag: pull handles</source>
        <translation>Ctrl+ドラッグ: ハンドルを引き出す</translation>
    </message>
    <message>
        <source>Double-click: corner or smooth</source>
        <translation>ダブルクリック: コーナー/スムーズ</translation>
    </message>
    <message>
        <source>Shift+click: select more</source>
        <translation>Shift+クリック: 追加選択</translation>
    </message>
    <message>
        <source>Alt+drag: orbit | Space+drag: pan | Wheel: zoom</source>
        <translation>Alt+ドラッグ: 周回 | Space+ドラッグ: パン | ホイール: ズーム</translation>
    </message>
    <message>
        <source>Right drag: pan | Wheel: zoom</source>
        <translation>右ドラッグ: パン | ホイール: ズーム</translation>
    </message>
    <message>
        <source>This path is hidden or locked. Show or unlock it in the Scene panel.</source>
        <translation>このパスは非表示か、ロックされています。シーンパネルで表示するか、ロックを解除してください。</translation>
    </message>
    <message>
        <source>Click: select a path to edit</source>
        <translation>クリック: 編集するパスを選択</translation>
    </message>
    <message>
        <source>Click: select | Space+drag: pan | Wheel: zoom | Home: frame everything</source>
        <translation>クリック: 選択 | Space+ドラッグ: パン | ホイール: ズーム | Home: 全体を表示</translation>
    </message>
    <message>
        <source>Click: close the path</source>
        <translation>クリック: パスを閉じる</translation>
    </message>
    <message>
        <source>Click: add a point | Click the other end: close the path | Esc: finish</source>
        <translation>クリック: ポイントを追加 | 反対の端をクリック: パスを閉じる | Esc: 終了</translation>
    </message>
    <message>
        <source>Click: add a point | Drag: add and shape it | Esc: finish</source>
        <translation>クリック: ポイントを追加 | ドラッグ: 追加して形を調整 | Esc: 終了</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>クリック: ポイントを追加</translation>
    </message>
    <message>
        <source>Click: insert a point | Drag: insert and move it</source>
        <translation>クリック: ポイントを挿入 | ドラッグ: 挿入して移動</translation>
    </message>
    <message>
        <source>Click the curve: insert a point | Esc: finish</source>
        <translation>カーブをクリック: ポイントを挿入 | Esc: 終了</translation>
    </message>
    <message>
        <source>Click: add a marker | Drag: add and slide it | Esc: finish</source>
        <translation>クリック: マーカーを追加 | ドラッグ: 追加してスライド | Esc: 終了</translation>
    </message>
    <message>
        <source>Click the curve: add a marker | Esc: finish</source>
        <translation>カーブをクリック: マーカーを追加 | Esc: 終了</translation>
    </message>
    <message>
        <source>Click: delete this marker | Esc: finish</source>
        <translation>クリック: このマーカーを削除 | Esc: 終了</translation>
    </message>
    <message>
        <source>Click a point: delete it | Esc: finish</source>
        <translation>ポイントをクリック: 削除 | Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: draw freehand | Esc: finish</source>
        <translation>ドラッグ: フリーハンドで描画 | Esc: 終了</translation>
    </message>
    <message>
        <source>Drag: shape the curve | Shift+drag: this handle alone</source>
        <translation>ドラッグ: カーブの形を調整 | Shift+ドラッグ: このハンドルのみ</translation>
    </message>
    <message>
        <source>Drag: tilt | Ctrl: toggle snap</source>
        <translation>ドラッグ: チルト | Ctrl: スナップ切替</translation>
    </message>
    <message>
        <source>Drag: set the width</source>
        <translation>ドラッグ: 幅を設定</translation>
    </message>
    <message>
        <source>Drag: set the depth</source>
        <translation>ドラッグ: 深さを設定</translation>
    </message>
    <message>
        <source>Drag: bend | Double-click: insert a point</source>
        <translation>ドラッグ: 曲げる | ダブルクリック: ポイントを挿入</translation>
    </message>
    <message>
        <source>Double-click: insert a point</source>
        <translation>ダブルクリック: ポイントを挿入</translation>
    </message>
    <message>
        <source>Click: select | Shift+click: select more</source>
        <translation>クリック: 選択 | Shift+クリック: 追加選択</translation>
    </message>
    <message>
        <source>Drag: rotate</source>
        <translation>ドラッグ: 回転</translation>
    </message>
    <message>
        <source>Drag: scale</source>
        <translation>ドラッグ: スケール</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深さ %1</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>幅 %1</translation>
    </message>
    <message>
        <source>Tilt %1 · bank %2</source>
        <translation>チルト %1 · バンク %2</translation>
    </message>
    <message>
        <source>Tilt %1</source>
        <translation>チルト %1</translation>
    </message>
    <message>
        <source>Starts here</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Dim Level</source>
        <translation>レベルを減光</translation>
    </message>
    <message>
        <source>Brighten Level</source>
        <translation>レベルの減光を解除</translation>
    </message>
    <message>
        <source>Route Around Walls</source>
        <translation>壁を避けて経路を作成</translation>
    </message>
    <message>
        <source>Click: start the route | Esc: finish</source>
        <translation>クリック: 経路を開始 | Esc: 終了</translation>
    </message>
    <message>
        <source>Click: go there around the walls | Esc: finish</source>
        <translation>クリック: 壁を避けてそこへ | Esc: 終了</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>縁石</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>主桁</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>枕木の列</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>枕木</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>パイプ</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>フランジの列</translation>
    </message>
    <message>
        <source>Flange</source>
        <translation>フランジ</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木々</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>マツ</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>トウヒ</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>カシ</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Select an unlocked path first.</source>
        <translation>先にロックされていないパスを選択してください。</translation>
    </message>
    <message>
        <source>This needs a 3D path.</source>
        <translation>3D パスが必要です。</translation>
    </message>
    <message>
        <source>This needs a closed path.</source>
        <translation>閉じたパスが必要です。</translation>
    </message>
    <message>
        <source>This needs a road that grades the terrain.</source>
        <translation>地形を整地する道路が必要です。</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>%1 を生成</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>車体</translation>
    </message>
    <message>
        <source>Cabin</source>
        <translation>キャビン</translation>
    </message>
    <message>
        <source>Race Track</source>
        <translation>レーストラック</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>コースター</translation>
    </message>
    <message>
        <source>Tree Line</source>
        <translation>並木</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>開始位置を移動</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>終了位置を移動</translation>
    </message>
    <message>
        <source>Drag: slide this end along the path</source>
        <translation>ドラッグ: この端をパスに沿って動かす</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>開始 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>終了 %1</translation>
    </message>
    <message>
        <source>Piloting %1 · %2 · Views: %3. Fly to the next, and press K.</source>
        <translation>%1 を操縦中 · %2 · ビュー: %3。次へ移動して K を押します。</translation>
    </message>
    <message>
        <source>Piloting %1 · %2</source>
        <translation>%1 を操縦中 · %2</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>%1 から見ています</translation>
    </message>
    <message>
        <source>Pilot Camera</source>
        <translation>カメラを操縦</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（固定）</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>ミラーコピー</translation>
    </message>
    <message>
        <source>Linked Copy</source>
        <translation>リンクコピー</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>仮の形</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>巡回路</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>持ち場 %1</translation>
    </message>
    <message>
        <source>Create Guard</source>
        <translation>見張りを作成</translation>
    </message>
    <message>
        <source>Visor</source>
        <translation>バイザー</translation>
    </message>
    <message>
        <source>Create Wave</source>
        <translation>ウェーブを作成</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>ディレクター</translation>
    </message>
    <message>
        <source>Create Camera Shot</source>
        <translation>カメラショットを作成</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>ドリー</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>ビューを追加</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>ビュー %1</translation>
    </message>
    <message>
        <source>Blend to Camera</source>
        <translation>カメラへブレンド</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translation>カメラへカット</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Ease Start and Stop</source>
        <translation>発進と停止を滑らかに</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>Set Marker Facing</source>
        <translation>マーカーの向きを設定</translation>
    </message>
    <message>
        <source>Drag: set where a follower faces while it waits here</source>
        <translation>ドラッグ: ここで待つ間の向きを設定</translation>
    </message>
    <message>
        <source>Drag: orbit | Right drag: look and fly | Ctrl+wheel: lens | Esc: finish</source>
        <translation>ドラッグ: 周回 | 右ドラッグ: 見回して飛行 | Ctrl+ホイール: レンズ | Esc: 終了</translation>
    </message>
    <message>
        <source>K: add this view to the shot</source>
        <translation>K: このビューをショットに追加</translation>
    </message>
    <message>
        <source>look at %1</source>
        <translation>%1 を注視</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Align Branch</source>
        <translation>分岐を揃える</translation>
    </message>
    <message>
        <source>Find Route Again</source>
        <translation>経路を再検索</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>フォロワー</translation>
    </message>
    <message>
        <source>Link Where They Meet</source>
        <translation>交わる場所で接続</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>接続を解除</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>経由地を追加</translation>
    </message>
    <message>
        <source>Create Route</source>
        <translation>経路を作成</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a place on a route</comment>
        <translation>経由地</translation>
    </message>
    <message>
        <source>Link to %1 · Shift: do not</source>
        <translation>%1 に接続 · Shift: 接続しない</translation>
    </message>
    <message>
        <source>Add Linked Point</source>
        <translation>接続ポイントを追加</translation>
    </message>
    <message>
        <source>Link Point</source>
        <translation>ポイントを接続</translation>
    </message>
    <message>
        <source>Drag a numbered stop: change the route</source>
        <translation>番号付きの経由地をドラッグ: 経路を変更</translation>
    </message>
    <message>
        <source>Click a path: go there next | Esc: finish</source>
        <translation>パスをクリック: 次にそこへ向かう | Esc: 終了</translation>
    </message>
    <message>
        <source>Click a path: start the route there | Esc: cancel</source>
        <translation>パスをクリック: そこから経路を開始 | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: add a point that is linked to this path | Shift+click: add one that is not</source>
        <translation>クリック: このパスに接続したポイントを追加 | Shift+クリック: 接続せずに追加</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Round Corners</source>
        <translation>角を丸める</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>直線化</translation>
    </message>
    <message>
        <source>Make Arc</source>
        <translation>円弧にする</translation>
    </message>
    <message>
        <source>Smooth Heights</source>
        <translation>高さを滑らかにする</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>等間隔に配置</translation>
    </message>
    <message>
        <source>Delete Markers</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>Set Corner Radius</source>
        <translation>角の半径を設定</translation>
    </message>
    <message>
        <source>Digits: type the radius | Ctrl: toggle snap | Esc: cancel</source>
        <translation>数字: 半径を入力 | Ctrl: スナップ切り替え | Esc: キャンセル</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>Drag: box-select points | Ctrl+click: add a point | Right-click: menu</source>
        <translation>ドラッグ: ポイントを矩形選択 | Ctrl+クリック: ポイントを追加 | 右クリック: メニュー</translation>
    </message>
    <message>
        <source>Wheel: falloff</source>
        <translation>ホイール: 減衰距離</translation>
    </message>
    <message>
        <source>Drag: move the copy | Arrow keys: nudge it</source>
        <translation>ドラッグ: コピーを移動 | 矢印キー: 微調整</translation>
    </message>
    <message>
        <source>Drag: move the corner | Click: show its radius | Double-click: make it sharp</source>
        <translation>ドラッグ: 角を移動 | クリック: 半径を表示 | ダブルクリック: 丸みをなくす</translation>
    </message>
    <message>
        <source>Drag: set the radius of the selected corners</source>
        <translation>ドラッグ: 選択した角の半径を設定</translation>
    </message>
    <message>
        <source>Click: select the marker | Shift+click: select more | Drag: slide it along the curve</source>
        <translation>クリック: マーカーを選択 | Shift+クリック: 追加選択 | ドラッグ: カーブに沿って移動</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調整</translation>
    </message>
    <message>
        <source>A, D: walk | Space: jump</source>
        <translation>A, D: 歩く | Space: ジャンプ</translation>
    </message>
    <message>
        <source>W, A, S, D: walk | Q, E: turn | Space: jump</source>
        <translation>W, A, S, D: 歩く | Q, E: 旋回 | Space: ジャンプ</translation>
    </message>
    <message>
        <source>Shift+F7: paths and shapes | F4: next camera | Esc: stop</source>
        <translation>Shift+F7: パスとシェイプ | F4: 次のカメラ | Esc: 停止</translation>
    </message>
</context>
<context>
    <name>camber::TripLabel</name>
    <message>
        <source>From end to end, waits included. A lap is at full pace, not from a standing start. The green ticks on the path are a second apart.</source>
        <translation>待機を含む、端から端までの時間です。1周の時間は静止発進ではなく、速度に乗った状態のものです。パス上の緑の目盛りは1秒間隔です。</translation>
    </message>
    <message>
        <source>%1 has nowhere to go yet.</source>
        <translation>%1 にはまだ進む先がありません。</translation>
    </message>
    <message>
        <source>%1 has no speed of its own.</source>
        <translation>%1 には速さが設定されていません。</translation>
    </message>
    <message>
        <source>%1: lap %2 s   ·   mean %3/s</source>
        <translation>%1: 1周 %2秒   ·   平均 %3/s</translation>
    </message>
    <message>
        <source>%1: trip %2 s   ·   mean %3/s</source>
        <translation>%1: 1行程 %2秒   ·   平均 %3/s</translation>
    </message>
    <message>
        <source>%1 goes where its keys say.</source>
        <translation>%1 はキーに従って動きます。</translation>
    </message>
</context>
<context>
    <name>camber::ViewportWidget</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
    </message>
</context>
<context>
    <name>camber::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>無題 %1</translation>
    </message>
    <message>
        <source>That change was not made. %1</source>
        <translation>その変更は行われませんでした。%1</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1(削除済み)</translation>
    </message>
    <message>
        <source>No way keeps clear of the walls, which are shaded red. Check both ends, or lower Min clearance.</source>
        <translation>赤く表示された壁を避けられる経路がありません。両端を確認するか、最小クリアランスを小さくしてください。</translation>
    </message>
</context>
</TS>
