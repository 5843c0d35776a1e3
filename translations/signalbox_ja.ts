<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ChartImage</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>The same as a LOCATION.</source>
        <translation>LOCATION と同じです。</translation>
    </message>
    <message>
        <source>Several locations, each with a name for its runs.</source>
        <translation>複数の場所を、それぞれのランに付ける名前とともに指定します。</translation>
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
        <source>“%1” was not expected.</source>
        <translation>「%1」は予期しない引数です。</translation>
    </message>
    <message>
        <source>A LOCATION is empty.</source>
        <translation>空の LOCATION があります。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes one of: %3.</source>
        <translation>--%1 に「%2」は指定できません。指定できる値: %3。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>A LOCATION is a folder of logs, an event file, or a CSV or JSON log.</source>
        <translation>LOCATION には、ログのフォルダー、イベントファイル、CSV または JSON のログを指定します。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Give at least one LOCATION.</source>
        <translation>LOCATION を 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>ディスプレイを開けません。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote is not closed. The file was not read beyond it.</source>
        <translation>%1 行目から始まる行が上限の %L2 MiB を超えています。引用符が閉じられていない可能性があります。これ以降は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>No header with numbers under it was found in the first %L1 lines.</source>
        <translation>最初の %L1 行に、数値が続くヘッダーが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Line %1 has more than %L2 columns. The file was not read beyond it.</source>
        <translation>%1 行目の列数が %L2 を超えています。これ以降は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>Line %1 names the column “%2” twice. The second is shown as “%3”.</source>
        <translation>%1 行目に列「%2」が 2 つあります。2 つ目は「%3」として表示します。</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>%1 行目はセル数が %L2 で、ヘッダーの %L3 と異なるためスキップしました。</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they are shown as “%4” to “%5”.</source>
        <translation>%1 行目のセル数は %L2 ですが、ヘッダーは %L3 です。このような行の内容はヘッダーからわからないため、「%4」～「%5」として表示します。</translation>
    </message>
    <message>
        <source>It has no header with rows of numbers under it. Columns must be separated by commas, semicolons or tabs.</source>
        <translation>数値の行が続くヘッダーがありません。列はカンマ、セミコロン、タブのいずれかで区切ってください。</translation>
    </message>
    <message>
        <source>The quotation mark that opens on line %1 is never closed, so the lines from there on were not read.</source>
        <translation>%1 行目で始まる引用符が閉じられていないため、それ以降の行は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>It is not a text file: line %1 holds binary data. If it is a spreadsheet or an archive, save or unpack it as CSV.</source>
        <translation>テキストファイルではありません。%1 行目にバイナリデータがあります。表計算ファイルやアーカイブの場合は、CSV として保存または展開してください。</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>The demo cannot write its logs into this folder.</source>
        <translation>デモのログをこのフォルダーに書き込めません。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>書き込めません（%1）。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>アクセス権がありません。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクに空きがありません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
</context>
<context>
    <name>EventLog</name>
    <message>
        <source>The record at offset %1 is not an event and was skipped.</source>
        <translation>オフセット %1 のレコードはイベントではないためスキップしました。</translation>
    </message>
    <message>
        <source>The record at offset %1 has a wrong checksum. Bytes skipped: %L2.</source>
        <translation>オフセット %1 のレコードのチェックサムが正しくありません。スキップしたバイト数: %L2。</translation>
    </message>
    <message>
        <source>The record at offset %1 claims to be longer than the limit of %L2 MiB and was skipped.</source>
        <translation>オフセット %1 のレコードは、宣言された長さが上限の %L2 MiB を超えるためスキップしました。</translation>
    </message>
    <message>
        <source>It is not an event file: there is no valid record from offset 0 on.</source>
        <translation>イベントファイルではありません。オフセット 0 以降に有効なレコードがありません。</translation>
    </message>
    <message>
        <source>There is no valid record at offset %1. Bytes skipped: %L2.</source>
        <translation>オフセット %1 に有効なレコードがありません。スキップしたバイト数: %L2。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Prints every point, with the columns run, tag, step, wall_time and value.</source>
        <translation>すべての点を run、tag、step、wall_time、value の列で出力します。</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>名前の一部がこの正規表現に一致するランに限定します。</translation>
    </message>
    <message>
        <source>Only tags in which this regular expression is found.</source>
        <translation>一部がこの正規表現に一致するタグに限定します。</translation>
    </message>
    <message>
        <source>The default is csv.</source>
        <translation>既定は csv です。</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>このファイルに書き込みます。</translation>
    </message>
    <message>
        <source>“%2” is not a regular expression: %3 (character %1).</source>
        <translation>「%2」は正しい正規表現ではありません: %3（%1 文字目）。</translation>
    </message>
    <message>
        <source>No point matches --run and --tag.</source>
        <translation>--run と --tag に一致する点がありません。</translation>
    </message>
    <message>
        <source>These logs hold no scalars.</source>
        <translation>これらのログにはスカラーがありません。</translation>
    </message>
    <message>
        <source>It is one of the logs being read, so it was not replaced. Choose another file.</source>
        <translation>読み込み中のログの一つなので、置き換えませんでした。別のファイルを選んでください。</translation>
    </message>
</context>
<context>
    <name>JsonDocumentLog</name>
    <message>
        <source>It is larger than the limit of %L1 MiB for a JSON document and was not read.</source>
        <translation>JSON ドキュメントの上限 %L1 MiB を超えているため、読み込まれませんでした。</translation>
    </message>
    <message>
        <source>It was not read beyond line %1: %2.</source>
        <translation>%1 行目より先は読み込まれませんでした: %2。</translation>
    </message>
</context>
<context>
    <name>JsonLineRows</name>
    <message>
        <source>Line %1 was skipped: %2.</source>
        <translation>%1 行目をスキップしました: %2。</translation>
    </message>
</context>
<context>
    <name>LineLog</name>
    <message>
        <source>Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.</source>
        <translation>%1 行目が上限の %L2 MiB を超えています。これ以降は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>Line %1 holds NUL bytes, which are not text, and was skipped.</source>
        <translation>%1 行目はテキストではない NUL バイトを含むためスキップしました。</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>No point could be read.</source>
        <translation>点を 1 つも読み込めませんでした。</translation>
    </message>
    <message>
        <source>It holds no logs: no event file (*tfevents*), and no table of metrics with rows.</source>
        <translation>ログがありません。イベントファイル（*tfevents*）も、行のあるメトリクスの表も見つかりません。</translation>
    </message>
</context>
<context>
    <name>MarkPainter</name>
    <message>
        <source>restart</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>ステップ逆行</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
</context>
<context>
    <name>RowCollector</name>
    <message>
        <source>it is nested more than %L1 levels deep</source>
        <translation>入れ子の深さが %L1 階層を超えています</translation>
    </message>
    <message>
        <source>it has more than %L1 values in one row</source>
        <translation>1 行の値が %L1 個を超えています</translation>
    </message>
    <message>
        <source>the JSON ends too early</source>
        <translation>JSON が途中で終わっています</translation>
    </message>
    <message>
        <source>the JSON is not valid at “%1”</source>
        <translation>JSON の「%1」の箇所が正しくありません</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Saves the window once it has loaded. Without a LOCATION it shows what was open last time.</source>
        <translation>読み込み完了後にウィンドウの画像を保存します。LOCATION を省略すると、前回開いていた内容を表示します。</translation>
    </message>
    <message>
        <source>Where to save the picture.</source>
        <translation>画像の保存先。</translation>
    </message>
    <message>
        <source>The page to show: metrics.</source>
        <translation>表示するページ: metrics。</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>配色。</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>ウィンドウの言語。</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>ウィンドウのサイズ。既定は 1280x800 です。</translation>
    </message>
    <message>
        <source>Train the demo&apos;s models for a moment, and show them.</source>
        <translation>デモのモデルを少し学習させて表示します。</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>-o FILE.png で画像の名前を指定してください。</translation>
    </message>
    <message>
        <source>--size takes a size from 800x480 to 7680x4320.</source>
        <translation>--size には 800x480 から 7680x4320 までのサイズを指定してください。</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>読み込めないため（%1）、変更は保存されません。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>破損しています。</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote it. It is left as it is, and changes are not saved.</source>
        <translation>新しいバージョンの Signalbox で書き込まれたファイルです。ファイルはそのまま残し、変更は保存されません。</translation>
    </message>
    <message>
        <source>It is damaged and cannot be moved, so changes are not saved.</source>
        <translation>破損していて移動もできないため、変更は保存されません。</translation>
    </message>
    <message>
        <source>It is damaged. It was kept as %1.</source>
        <translation>破損しています。%1 として残しました。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>すべての点を読み込み、ランとそのタグを一覧表示します。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>first step</source>
        <translation>開始ステップ</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>最終ステップ</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最終値</translation>
    </message>
    <message>
        <source>(no scalars)</source>
        <translation>（スカラーなし）</translation>
    </message>
    <message>
        <source>Runs: %L1. Points: %L2.</source>
        <translation>ラン: %L1、点: %L2。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Line %1 has no step and was skipped.</source>
        <translation>%1 行目はステップがないためスキップしました。</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its step “%2” is not a whole number.</source>
        <translation>%1 行目はステップ「%2」が整数ではないためスキップしました。</translation>
    </message>
    <message>
        <source>The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.</source>
        <translation>%1 行目の「%3」が整数ではないため、列「%2」はステップとして使用しません。</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands separators and with a decimal point. Cells left out: %L2.</source>
        <translation>%1 行目、列「%3」: 「%4」は小数か桁区切りか判別できません。数値は桁区切りなしで、小数点にピリオドを使って記述してください。除外したセル数: %L2。</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.</source>
        <translation>%1 行目、列「%3」: 「%4」は数値ではありません。除外したセル数: %L2。</translation>
    </message>
    <message>
        <source>It has no column of numbers to chart.</source>
        <translation>グラフにできる数値の列がありません。</translation>
    </message>
</context>
<context>
    <name>TagTable</name>
    <message>
        <source>The tag “%2” is longer than %L1 bytes and was left out.</source>
        <translation>タグ「%2」は %L1 バイトを超えるため除外しました。</translation>
    </message>
    <message>
        <source>It has more than %L1 tags, and the rest were left out.</source>
        <translation>タグが %L1 個を超えているため、残りは除外しました。</translation>
    </message>
    <message>
        <source>Some names are not UTF-8 and were read as Latin-1. Save the file as UTF-8.</source>
        <translation>一部の名前が UTF-8 ではないため、Latin-1 として読み込みました。ファイルを UTF-8 で保存してください。</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>date format</comment>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>TreeWalk</name>
    <message>
        <source>It holds more than %L1 folders, and the rest were not searched. Open a folder closer to the logs.</source>
        <translation>フォルダーが %L1 個を超えているため、残りは検索しませんでした。ログにより近いフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>It is more than %L1 folders deep, so it was not searched.</source>
        <translation>%L1 階層より深いため、検索しませんでした。</translation>
    </message>
    <message>
        <source>It is neither a folder nor an ordinary file.</source>
        <translation>フォルダーでも通常のファイルでもありません。</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Further problems in this file: %L1.</source>
        <translation>このファイルのその他の問題: %L1 件。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>There is no display. The commands summary, export and screenshot need none: see signalbox --help.</source>
        <translation>ディスプレイがありません。summary、export、screenshot コマンドはディスプレイなしで使えます。signalbox --help を参照してください。</translation>
    </message>
    <message>
        <source>Trains a few small models and shows their curves live.</source>
        <translation>小さなモデルをいくつか学習させ、その曲線をライブ表示します。</translation>
    </message>
    <message>
        <source>Opens the window, with the locations of last time and those given.</source>
        <translation>前回の場所と指定した場所をウィンドウで開きます。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>コマンド（それぞれに --help があります）:</translation>
    </message>
    <message>
        <source>Lists runs and tags.</source>
        <translation>ランとタグを一覧表示します。</translation>
    </message>
    <message>
        <source>Prints every point as CSV or JSON Lines.</source>
        <translation>すべての点を CSV または JSON Lines で出力します。</translation>
    </message>
    <message>
        <source>Saves a picture of the window.</source>
        <translation>ウィンドウの画像を保存します。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a path. See signalbox --help.</source>
        <translation>「%1」はコマンドでもパスでもありません。signalbox --help を参照してください。</translation>
    </message>
</context>
<context>
    <name>signalbox::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
</context>
<context>
    <name>signalbox::AxisActions</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Relative time</source>
        <translation>相対時間</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>X 軸を対数にする(&amp;X)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>Y 軸を対数にする(&amp;Y)</translation>
    </message>
    <message>
        <source>Ignore &amp;outliers</source>
        <translation>外れ値を無視(&amp;O)</translation>
    </message>
    <message>
        <source>Show points that a &amp;restart replaced</source>
        <translation>再開で置き換えられた点を表示(&amp;R)</translation>
    </message>
    <message>
        <source>Smooth &amp;more</source>
        <translation>スムージングを強める(&amp;M)</translation>
    </message>
    <message>
        <source>Smooth &amp;less</source>
        <translation>スムージングを弱める(&amp;L)</translation>
    </message>
    <message>
        <source>X: %1, log</source>
        <translation>X: %1（対数）</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>折りたたむ</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages</source>
        <translation>その他のメッセージ</translation>
    </message>
</context>
<context>
    <name>signalbox::Card</name>
    <message>
        <source>Reset zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>上部に固定</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>すべてのグラフに戻る</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>拡大表示</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>コピーまたは保存</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>%1 の最新値: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::CardGrid</name>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定済み</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>グループなし</translation>
    </message>
</context>
<context>
    <name>signalbox::ChartActions</name>
    <message>
        <source>&amp;Chart</source>
        <translation>グラフ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>拡大表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>上部に固定(&amp;P)</translation>
    </message>
    <message>
        <source>Reset &amp;zoom of all charts</source>
        <translation>すべてのグラフのズームをリセット(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Copy image</source>
        <translation>画像をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save image…</source>
        <translation>画像を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy &amp;data as CSV</source>
        <translation>データを CSV でコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Save data &amp;as CSV…</source>
        <translation>データを CSV で保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export all charts as CSV…</source>
        <translation>すべてのグラフを CSV でエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>The data is on the clipboard.</source>
        <translation>データをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The clipboard takes up to %L1 points. Save the data as a file instead.</source>
        <translation>クリップボードにコピーできるのは %L1 点までです。データをファイルに保存してください。</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>スムージング: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::DropHint</name>
    <message>
        <source>Drop to open</source>
        <translation>ドロップして開く</translation>
    </message>
</context>
<context>
    <name>signalbox::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>フォルダーを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open log &amp;file…</source>
        <translation>ログファイルを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open log file</source>
        <translation>ログファイルを開く</translation>
    </message>
    <message>
        <source>Logs (%1)</source>
        <translation>ログ (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>すべてのファイル (%1)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使った場所を開く(&amp;R)</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>デモを試す(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;load now</source>
        <translation>今すぐ再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel loading</source>
        <translation>読み込みをキャンセル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Close location</source>
        <translation>場所を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open log folder</source>
        <translation>ログフォルダーを開く</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>この一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Close &amp;all</source>
        <translation>すべて閉じる(&amp;A)</translation>
    </message>
</context>
<context>
    <name>signalbox::Header</name>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Loading · %L1%</source>
        <translation>読み込み中 · %L1%</translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>ログを検索中</translation>
    </message>
    <message>
        <source>Cancelled · not all points are shown</source>
        <translation>キャンセル済み · 一部の点は未表示</translation>
    </message>
    <message>
        <source>Waiting for logs</source>
        <translation>ログを待機中</translation>
    </message>
    <message>
        <source>Live · %1 ago</source>
        <translation>ライブ · %1前</translation>
    </message>
    <message>
        <source>Watching · last written %1 ago</source>
        <translation>監視中 · 最終書き込み %1前</translation>
    </message>
</context>
<context>
    <name>signalbox::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>マウスとキーボード(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Signalbox</source>
        <translation>Signalbox について(&amp;A)</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>マウスとキーボード</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Drag, Ctrl+wheel, or + and −</source>
        <translation>ドラッグ、Ctrl+ホイール、または + と −</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示範囲を移動</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+← and Shift+→</source>
        <translation>Shift+ドラッグ、または Shift+← と Shift+→</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Double click, or 0</source>
        <translation>ダブルクリック、または 0</translation>
    </message>
    <message>
        <source>Move the crosshair</source>
        <translation>十字カーソルを移動</translation>
    </message>
    <message>
        <source>Ctrl+← and Ctrl+→</source>
        <translation>Ctrl+← と Ctrl+→</translation>
    </message>
    <message>
        <source>Go to another chart</source>
        <translation>別のグラフへ移動</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Full size and back</source>
        <translation>拡大表示の切り替え</translation>
    </message>
    <message>
        <source>Enter, or a double click on the title</source>
        <translation>Enter、またはタイトルをダブルクリック</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>表示/非表示</translation>
    </message>
    <message>
        <source>Click its colour, or Space</source>
        <translation>色をクリック、または Space</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>これだけを表示</translation>
    </message>
    <message>
        <source>Ctrl+click its colour</source>
        <translation>色を Ctrl+クリック</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Double click, or F2</source>
        <translation>ダブルクリック、または F2</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>Signalbox について</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>すべての学習曲線のすべての点を、ライブで。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>GNU General Public License バージョン 3 以降に基づく自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Built with Qt %1. The translations are machine-written.</source>
        <translation>Qt %1 でビルドされています。翻訳は機械によるものです。</translation>
    </message>
</context>
<context>
    <name>signalbox::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>Show &amp;warnings</source>
        <translation>警告を表示(&amp;W)</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>警告はありません。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Only folders and files on this computer can be opened.</source>
        <translation>開けるのは、このコンピューター上のフォルダーとファイルだけです。</translation>
    </message>
</context>
<context>
    <name>signalbox::MetricsPage</name>
    <message>
        <source>&amp;Search tags</source>
        <translation>タグを検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Collapse all groups</source>
        <translation>すべてのグループを折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expand all groups</source>
        <translation>すべてのグループを展開(&amp;E)</translation>
    </message>
    <message>
        <source>X &amp;axis</source>
        <translation>X 軸(&amp;A)</translation>
    </message>
    <message>
        <source>No tag matches</source>
        <translation>一致するタグがありません</translation>
    </message>
    <message>
        <source>None of the shown runs has a tag like “%1”.</source>
        <translation>表示中のランに「%1」に一致するタグはありません。</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>表示中のランがありません</translation>
    </message>
    <message>
        <source>Every run is hidden, or left out by the search for runs.</source>
        <translation>すべてのランが非表示か、ランの検索で除外されています。</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>すべてのランを表示</translation>
    </message>
    <message>
        <source>Loading was cancelled</source>
        <translation>読み込みをキャンセルしました</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>スカラーはまだありません</translation>
    </message>
    <message>
        <source>These logs hold no numbers to chart. Charts appear as soon as some are written.</source>
        <translation>これらのログにはグラフにできる数値がありません。数値が書き込まれるとすぐにグラフが表示されます。</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>別のフォルダーを開く…</translation>
    </message>
    <message>
        <source>This location cannot be read</source>
        <translation>この場所を読み込めません</translation>
    </message>
    <message>
        <source>No logs here yet</source>
        <translation>ログはまだありません</translation>
    </message>
    <message>
        <source>Watching %1 for event files and tables of metrics. Charts appear as soon as one is written.</source>
        <translation>%1 でイベントファイルとメトリクスの表を監視しています。書き込まれるとすぐにグラフが表示されます。</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and opens it as soon as it can.</source>
        <translation>Signalbox は再試行を続け、読めるようになり次第開きます。</translation>
    </message>
</context>
<context>
    <name>signalbox::Plot</name>
    <message numerus="yes">
        <source>%Ln run(s) logged no wall time</source>
        <translation>
            <numerusform>%Ln 件のランに時刻の記録がありません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) cannot be drawn on a log axis</source>
        <translation>
            <numerusform>%Ln 点は対数軸に描画できません</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemBanner</name>
    <message>
        <source>The default settings are in use.</source>
        <translation>既定の設定を使用しています。</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>signalbox::ReadoutPopup</name>
    <message>
        <source>Step %L1</source>
        <translation>ステップ %L1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>スムージング後</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1 (before restart)</source>
        <translation>%1（再開前）</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>No logs</source>
        <translation>ログなし</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Tags: %L1 · Points: %L2</source>
        <translation>タグ: %L1 · 点: %L2</translation>
    </message>
    <message>
        <source>Last written %1 ago</source>
        <translation>最終書き込み %1前</translation>
    </message>
    <message>
        <source>The latest value of a loss is NaN or infinite.</source>
        <translation>損失の最新値が NaN または無限大です。</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>一部のみ</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>Search runs</source>
        <translation>ランを検索</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>ラン(&amp;R)</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>名前の一部、または正規表現</translation>
    </message>
    <message>
        <source>Show, hide, rename or recolour runs</source>
        <translation>ランの表示、非表示、名前や色の変更</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>色(&amp;C)</translation>
    </message>
    <message>
        <source>Show or &amp;hide</source>
        <translation>表示/非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>これだけを表示(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>すべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>Hi&amp;de all</source>
        <translation>すべて非表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Search runs</source>
        <translation>ランを検索(&amp;S)</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>色 &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>その他(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Close this location</source>
        <translation>この場所を閉じる(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 / %Ln ラン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunView</name>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
</context>
<context>
    <name>signalbox::Toolbar</name>
    <message>
        <source>Search tags</source>
        <translation>タグを検索</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>対数 Y</translation>
    </message>
    <message>
        <source>Ignore outliers</source>
        <translation>外れ値を無視</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>名前の一部、または正規表現</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>スムージング</translation>
    </message>
    <message>
        <source>Smoothing weight</source>
        <translation>スムージングの重み</translation>
    </message>
    <message>
        <source>The weight of the moving average, from 0 to %1</source>
        <translation>移動平均の重み（0～%1）</translation>
    </message>
    <message>
        <source>Fit the y axis to each run&apos;s middle 90% of values</source>
        <translation>各ランの値の中央 90% に Y 軸を合わせます</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>signalbox::Welcome</name>
    <message>
        <source>Drop a log folder here</source>
        <translation>ログフォルダーをここにドロップ</translation>
    </message>
    <message>
        <source>Signalbox charts every point of TensorBoard event files and CSV or JSON logs, live.</source>
        <translation>Signalbox は、TensorBoard のイベントファイルや CSV・JSON ログのすべての点をライブでグラフにします。</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>Recent locations</source>
        <translation>最近使った場所</translation>
    </message>
</context>
</TS>
