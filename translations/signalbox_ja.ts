<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>An address cannot hold a password. Signalbox asks for it when it connects.</source>
        <translation>アドレスにパスワードは書けません。パスワードは接続時に入力します。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>ポートは 1 から 65535 の数値にしてください。</translation>
    </message>
    <message>
        <source>This is not an address. Write host, user@host or user@host:port, with only letters, digits, dots and inner hyphens in the host’s name.</source>
        <translation>アドレスの形式ではありません。host、user@host、user@host:port のいずれかで書いてください。ホスト名に使えるのは英数字、ドット、途中のハイフンだけです。</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, dots and inner hyphens.</source>
        <translation>ユーザー名に使えるのは英数字、ドット、途中のハイフンだけです。</translation>
    </message>
</context>
<context>
    <name>Alert</name>
    <message>
        <source>Diverged</source>
        <translation>発散</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>No improvement</source>
        <translation>改善なし</translation>
    </message>
    <message>
        <source>GPU idle</source>
        <translation>GPU アイドル</translation>
    </message>
    <message>
        <source>Disk full</source>
        <translation>ディスク不足</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>ベスト更新</translation>
    </message>
    <message>
        <source>%1 has diverged</source>
        <translation>%1 が発散しました</translation>
    </message>
    <message>
        <source>%1 has stalled</source>
        <translation>%1 が停滞しています</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 が失敗しました</translation>
    </message>
    <message>
        <source>%1 has crossed a threshold</source>
        <translation>%1 がしきい値を越えました</translation>
    </message>
    <message>
        <source>%1 has stopped improving</source>
        <translation>%1 が改善しなくなりました</translation>
    </message>
    <message>
        <source>%1 leaves a GPU idle</source>
        <translation>%1 の GPU がアイドル状態です</translation>
    </message>
    <message>
        <source>A disk of %1 is nearly full</source>
        <translation>%1 のディスクの空きがわずかです</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 が完了しました</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 が停止しました</translation>
    </message>
    <message>
        <source>%1 has set a new best</source>
        <translation>%1 がベストを更新しました</translation>
    </message>
</context>
<context>
    <name>Bmc</name>
    <message>
        <source>It refused the user name or the password, which was not tried again. Check both.</source>
        <translation>ユーザー名またはパスワードが拒否されました。再試行はしていません。両方を確認してください。</translation>
    </message>
    <message>
        <source>It does not answer. Check the address, your network, and that IPMI over LAN is switched on.</source>
        <translation>応答がありません。アドレス、ネットワーク、IPMI over LAN が有効かを確認してください。</translation>
    </message>
    <message>
        <source>No session could be opened (%1). Allow cipher suite 3 or 17 for this user. A user name has at most 16 bytes, and a password 20.</source>
        <translation>セッションを開けませんでした（%1）。このユーザーに暗号スイート 3 か 17 を許可してください。ユーザー名は 16 バイト、パスワードは 20 バイトまでです。</translation>
    </message>
    <message>
        <source>This Signalbox was built without FreeIPMI.</source>
        <translation>この Signalbox は FreeIPMI なしでビルドされています。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>It waits for resources.</source>
        <translation>リソースを待っています。</translation>
    </message>
    <message>
        <source>It waits for resources (%1).</source>
        <translation>リソースを待っています（%1）。</translation>
    </message>
    <message>
        <source>It was stopped on request.</source>
        <translation>手動で停止されました。</translation>
    </message>
    <message>
        <source>The host or Slurm told it to end.</source>
        <translation>ホストまたは Slurm から終了を指示されました。</translation>
    </message>
    <message>
        <source>It stopped itself after %1 without use.</source>
        <translation>%1 の間使われなかったため、自動で停止しました。</translation>
    </message>
    <message>
        <source>It stopped itself after running for %1.</source>
        <translation>起動から %1 経過したため、自動で停止しました。</translation>
    </message>
    <message>
        <source>It stopped itself at %1.</source>
        <translation>%1 に自動で停止しました。</translation>
    </message>
    <message>
        <source>Its host does not answer, so it may still be running.</source>
        <translation>ホストが応答しないため、まだ実行中の可能性があります。</translation>
    </message>
    <message>
        <source>For a container, install Podman, Docker or Apptainer and choose it in the host’s profile.</source>
        <translation>コンテナを使うには、Podman、Docker、Apptainer のいずれかをインストールし、ホストのプロファイルで選んでください。</translation>
    </message>
    <message>
        <source>For a container, choose a runtime in the host’s profile (it has %1).</source>
        <translation>コンテナを使うには、ホストのプロファイルでランタイムを選んでください（%1 があります）。</translation>
    </message>
    <message>
        <source>The host has no TensorBoard. Install it there with “python3 -m pip install tensorboard”, or activate an environment that has it in the profile’s set-up lines.</source>
        <translation>ホストに TensorBoard がありません。「python3 -m pip install tensorboard」でインストールするか、プロファイルのセットアップ行でそれを含む環境を有効にしてください。</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime.</source>
        <translation>イメージ %1 にはコンテナランタイムが必要です。</translation>
    </message>
    <message>
        <source>The log dir %1 is not a folder that can be read.</source>
        <translation>ログフォルダー %1 は読み取れるフォルダーではありません。</translation>
    </message>
    <message>
        <source>Buckets need rclone on the host. Install it, or load it in the profile’s set-up lines.</source>
        <translation>バケットを使うにはホストに rclone が必要です。インストールするか、プロファイルのセットアップ行で読み込んでください。</translation>
    </message>
    <message>
        <source>A bucket cannot be read: %1</source>
        <translation>バケットを読み取れません: %1</translation>
    </message>
    <message>
        <source>The instance cannot be shared, because %1 cannot be written to.</source>
        <translation>%1 に書き込めないため、インスタンスを共有できません。</translation>
    </message>
    <message>
        <source>Others can enter %1, so it cannot hold a token. Give the profile another work folder.</source>
        <translation>%1 には他のユーザーが入れるため、トークンを置けません。プロファイルに別の作業フォルダーを設定してください。</translation>
    </message>
    <message>
        <source>An instance named %1 is already running. Stop it, or choose another name.</source>
        <translation>%1 という名前のインスタンスはすでに実行中です。停止するか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>There is no instance named %1.</source>
        <translation>%1 という名前のインスタンスはありません。</translation>
    </message>
    <message>
        <source>The record of the instance %1 is damaged: %2</source>
        <translation>インスタンス %1 の記録が壊れています: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox started the instance %1, so this one leaves it alone.</source>
        <translation>インスタンス %1 はより新しい Signalbox で起動されたため、このバージョンでは操作しません。</translation>
    </message>
    <message>
        <source>The instance %1 is not running.</source>
        <translation>インスタンス %1 は実行されていません。</translation>
    </message>
    <message>
        <source>The instance %1 runs on %2. Open it through a profile for that host.</source>
        <translation>インスタンス %1 は %2 で実行されています。そのホストのプロファイルから開いてください。</translation>
    </message>
    <message>
        <source>The instance %1 was told to stop, and has not done so yet.</source>
        <translation>インスタンス %1 に停止を指示しましたが、まだ停止していません。</translation>
    </message>
    <message>
        <source>TensorBoard ended with exit code %1.</source>
        <translation>TensorBoard は終了コード %1 で終了しました。</translation>
    </message>
    <message>
        <source>Slurm cannot be asked about it: %1</source>
        <translation>Slurm に問い合わせできません: %1</translation>
    </message>
    <message>
        <source>TensorBoard did not come up within half an hour.</source>
        <translation>TensorBoard が 30 分以内に起動しませんでした。</translation>
    </message>
    <message>
        <source>It ended without a word. The host may have restarted, or it was killed.</source>
        <translation>記録を残さずに終了しました。ホストが再起動したか、強制終了された可能性があります。</translation>
    </message>
    <message>
        <source>It failed on the host: %1</source>
        <translation>ホスト上で失敗しました: %1</translation>
    </message>
</context>
<context>
    <name>BoardCommand</name>
    <message>
        <source>Starts a TensorBoard on a host, and prints its name when it is up.</source>
        <translation>ホスト上で TensorBoard を起動し、準備ができたら名前を表示します。</translation>
    </message>
    <message>
        <source>Lists your instances, and those that others share.</source>
        <translation>自分のインスタンスと、他の人が共有しているものを一覧表示します。</translation>
    </message>
    <message>
        <source>Prints a URL on this computer, and holds the tunnel until Ctrl+C.</source>
        <translation>この PC 上の URL を表示し、Ctrl+C までトンネルを維持します。</translation>
    </message>
    <message>
        <source>Stops an instance, and keeps its settings.</source>
        <translation>インスタンスを停止します。設定は残ります。</translation>
    </message>
    <message>
        <source>Starts an instance afresh with its settings.</source>
        <translation>インスタンスを同じ設定で起動し直します。</translation>
    </message>
    <message>
        <source>Stops an instance and forgets it. The logs stay.</source>
        <translation>インスタンスを停止して削除します。ログは残ります。</translation>
    </message>
    <message>
        <source>Say what to do with TensorBoard instances.</source>
        <translation>TensorBoard インスタンスに対する操作を指定してください。</translation>
    </message>
    <message>
        <source>There is no instance with this name. See signalbox board list.</source>
        <translation>この名前のインスタンスはありません。signalbox board list で確認してください。</translation>
    </message>
    <message>
        <source>Several instances have this name. Add --host, or write OWNER/NAME.</source>
        <translation>この名前のインスタンスが複数あります。--host を付けるか、OWNER/NAME と書いてください。</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>このホストにのみ問い合わせます。</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>「%1」はポートではありません。</translation>
    </message>
    <message>
        <source>Only its owner can change this instance.</source>
        <translation>このインスタンスを変更できるのは所有者だけです。</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix.</source>
        <translation>ホスト上のフォルダー、または s3://bucket/prefix。</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>用途の説明です。</translation>
    </message>
    <message>
        <source>Stop after this long unused: 1h by default, or “never”.</source>
        <translation>この時間使われなければ停止します。既定は 1h で、「never」も指定できます。</translation>
    </message>
    <message>
        <source>Stop after running this long.</source>
        <translation>この時間実行したら停止します。</translation>
    </message>
    <message>
        <source>Stop at this time of day, by this computer’s clock.</source>
        <translation>この PC の時計でこの時刻に停止します。</translation>
    </message>
    <message>
        <source>Use this container, even if the host has TensorBoard.</source>
        <translation>ホストに TensorBoard があっても、このコンテナを使います。</translation>
    </message>
    <message>
        <source>Slurm’s partition.</source>
        <translation>Slurm のパーティションです。</translation>
    </message>
    <message>
        <source>CPUs to reserve on Slurm.</source>
        <translation>Slurm で確保する CPU 数です。</translation>
    </message>
    <message>
        <source>Memory to reserve on Slurm.</source>
        <translation>Slurm で確保するメモリです。</translation>
    </message>
    <message>
        <source>The host to run it on.</source>
        <translation>実行するホストです。</translation>
    </message>
    <message>
        <source>Whether the users of the shared folder may open it.</source>
        <translation>共有フォルダーのユーザーが開けるかどうかです。</translation>
    </message>
    <message>
        <source>A flag for TensorBoard. It may be repeated.</source>
        <translation>TensorBoard のフラグです。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Show this bucket’s logs too, read-only. It may be repeated.</source>
        <translation>このバケットのログも読み取り専用で表示します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>The same for a bucket that plugins may write to.</source>
        <translation>同様ですが、プラグインが書き込めるバケットです。</translation>
    </message>
    <message>
        <source>Return without waiting until it is up.</source>
        <translation>起動を待たずに戻ります。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>個人</translation>
    </message>
    <message>
        <source>The port on this computer. By default any that is free.</source>
        <translation>この PC のポートです。既定では空いているものを使います。</translation>
    </message>
    <message>
        <source>The instance %1 has stopped.</source>
        <translation>インスタンス %1 は停止しました。</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 はすでに終了していました。</translation>
    </message>
</context>
<context>
    <name>BoardHost</name>
    <message>
        <source>TensorBoard instances need a shell and python3, version 3.6 or later, on the host.</source>
        <translation>TensorBoard インスタンスには、ホストにシェルと python3（3.6 以降）が必要です。</translation>
    </message>
    <message>
        <source>The host closed the tunnel’s channel. It may allow only one session at a time.</source>
        <translation>ホストがトンネルのチャネルを閉じました。同時に 1 セッションしか許可していない可能性があります。</translation>
    </message>
    <message>
        <source>The tunnel could not be made: %1</source>
        <translation>トンネルを作成できませんでした: %1</translation>
    </message>
</context>
<context>
    <name>BoardParameter</name>
    <message>
        <source>How many points or images of each tag are kept.</source>
        <translation>タグごとに保持する点や画像の数です。</translation>
    </message>
    <message>
        <source>Seconds between looks for new data. 0 reads it once.</source>
        <translation>新しいデータを確認する間隔（秒）です。0 は 1 回だけ読み込みます。</translation>
    </message>
    <message>
        <source>Whether all of a run’s event files are followed, and not only the newest.</source>
        <translation>最新のものだけでなく、ランのすべてのイベントファイルを追跡するかどうかです。</translation>
    </message>
    <message>
        <source>Seconds after which a silent file is no longer followed. -1 is never.</source>
        <translation>更新のないファイルの追跡をやめるまでの秒数です。-1 は無期限です。</translation>
    </message>
    <message>
        <source>How many runs are read at once.</source>
        <translation>同時に読み込むランの数です。</translation>
    </message>
    <message>
        <source>Whether points are dropped that a restart has gone back over.</source>
        <translation>再開によって巻き戻された点を破棄するかどうかです。</translation>
    </message>
    <message>
        <source>Whether a file is opened again when a sync has replaced it.</source>
        <translation>同期で置き換えられたファイルを開き直すかどうかです。</translation>
    </message>
    <message>
        <source>The title of the browser’s tab.</source>
        <translation>ブラウザーのタブのタイトルです。</translation>
    </message>
</context>
<context>
    <name>BoardSpec</name>
    <message>
        <source>A name has up to 63 of a–z, 0–9 and “-”, and does not start with “-”.</source>
        <translation>名前は a–z、0–9、「-」からなる 63 文字以内で、「-」で始めることはできません。</translation>
    </message>
    <message numerus="yes">
        <source>A description has at most %Ln character(s).</source>
        <translation>
            <numerusform>説明は %Ln 文字以内です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the log dir: a folder on the host, or s3://bucket/prefix.</source>
        <translation>ログフォルダーを指定してください: ホスト上のフォルダー、または s3://bucket/prefix。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>「%1」はイメージの名前ではありません。</translation>
    </message>
    <message>
        <source>Only Slurm reserves a partition, CPUs or memory, and this host has no scheduler.</source>
        <translation>パーティション、CPU、メモリを確保できるのは Slurm だけですが、このホストにはスケジューラーがありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number of CPUs.</source>
        <translation>「%1」は CPU 数ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 4G.</source>
        <translation>「%1」は 4G のようなメモリ量ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a length of time, such as 30m, 8h or 2d.</source>
        <translation>「%1」は 30m、8h、2d のような時間の長さではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a time of day, such as 18:30.</source>
        <translation>「%1」は 18:30 のような時刻ではありません。</translation>
    </message>
    <message>
        <source>A shared instance needs a shared folder in the host’s profile.</source>
        <translation>共有インスタンスには、ホストのプロファイルに共有フォルダーが必要です。</translation>
    </message>
    <message>
        <source>There is no launch parameter “%1”. There are %2.</source>
        <translation>起動パラメータ「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>The launch parameter %1 needs a value.</source>
        <translation>起動パラメータ %1 には値が必要です。</translation>
    </message>
    <message>
        <source>After %1 unused</source>
        <translation>未使用のまま %1 経過後</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 経過後</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1 に</translation>
    </message>
    <message>
        <source>Only when it is stopped</source>
        <translation>手動で停止したときのみ</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>Chosen</source>
        <translation>選択済み</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>Not listed by the service</source>
        <translation>サービスの一覧にありません</translation>
    </message>
</context>
<context>
    <name>BucketSource</name>
    <message>
        <source>rclone’s list of objects cannot be read.</source>
        <translation>rclone のオブジェクト一覧を読み取れません。</translation>
    </message>
</context>
<context>
    <name>Buckets</name>
    <message>
        <source>These credentials may not list buckets. Choose a bucket by its name.</source>
        <translation>この認証情報ではバケットを一覧できません。名前でバケットを選んでください。</translation>
    </message>
    <message>
        <source>There is already a bucket of that name.</source>
        <translation>その名前のバケットはすでにあります。</translation>
    </message>
    <message>
        <source>The profile %1 has not chosen that bucket.</source>
        <translation>プロファイル %1 はそのバケットを選択していません。</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>Shows how much of what was read from hosts is kept on this computer.</source>
        <translation>ホストから読み込んだデータがこの PC にどれだけ保存されているかを表示します。</translation>
    </message>
    <message>
        <source>Remove all of it.</source>
        <translation>すべて削除します。</translation>
    </message>
    <message>
        <source>Keep at most this much, such as 500M or 20G. 0 keeps nothing.</source>
        <translation>保存する上限です（500M、20G など）。0 なら何も保存しません。</translation>
    </message>
    <message>
        <source>--limit takes a size such as 500M or 20G.</source>
        <translation>--limit には 500M や 20G のようなサイズを指定してください。</translation>
    </message>
</context>
<context>
    <name>CacheUse</name>
    <message>
        <source>Incomplete. The next copy goes on from here.</source>
        <translation>未完了です。次のコピーはここから続けます。</translation>
    </message>
    <message>
        <source>In use by %1</source>
        <translation>%1 が使用中</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>最終使用 %1</translation>
    </message>
    <message>
        <source>%1 of %2 used · %3 free on the disk</source>
        <translation>%2 中 %1 使用 · ディスクの空き %3</translation>
    </message>
    <message>
        <source>%1 used · no cap · %2 free on the disk</source>
        <translation>%1 使用 · 上限なし · ディスクの空き %2</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Will queue</source>
        <translation>順番待ちあり</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln node(s) idle</source>
        <translation>
            <numerusform>%Ln ノード中 %L1 が空き</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>空き %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln 件待機中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartSource</name>
    <message>
        <source>%2 (n = %L1)</source>
        <comment>a group and how many runs it has</comment>
        <translation>%2 (n = %L1)</translation>
    </message>
    <message>
        <source>The baseline has no %1, so these are not differences</source>
        <translation>ベースラインに %1 がないため、差分ではありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) cannot be placed by %1</source>
        <translation>
            <numerusform>%Ln 件のランは %1 を X 軸にして描画できません</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>開始からの時間</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Energy, %1</source>
        <translation>電力量（%1）</translation>
    </message>
    <message>
        <source>%1 (W)</source>
        <translation>%1 (W)</translation>
    </message>
    <message>
        <source>%1 − baseline</source>
        <translation>%1 − ベースライン</translation>
    </message>
    <message>
        <source>Mean ± standard deviation</source>
        <translation>平均 ± 標準偏差</translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation>平均と範囲</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median ± standard deviation</source>
        <translation>中央値 ± 標準偏差</translation>
    </message>
    <message>
        <source>Median and range</source>
        <translation>中央値と範囲</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>スムージング: %1</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The file is empty. It needs “name”, “handler” and “image”.</source>
        <translation>ファイルが空です。「name」「handler」「image」が必要です。</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>The file must hold keys with values. Start with “name”, “handler” and “image”.</source>
        <translation>ファイルにはキーと値が必要です。まず「name」「handler」「image」を書いてください。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>「%1」を追加</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>「%1」に値がありません。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add a line like “%2”.</source>
        <translation>キー「%1」がありません。「%2」のような行を追加してください。</translation>
    </message>
    <message>
        <source>“params” is deprecated. Write “environment”.</source>
        <translation>「params」は非推奨です。「environment」と書いてください。</translation>
    </message>
    <message>
        <source>Remove “params”</source>
        <translation>「params」を削除</translation>
    </message>
    <message>
        <source>Move to “environment”</source>
        <translation>「environment」へ移動</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Remove it.</source>
        <translation>「params」は非推奨で、「environment」があるため無視されます。削除してください。</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Once moved there, these will take effect: %1.</source>
        <translation>「params」は非推奨で、「environment」があるため無視されます。移動すると次が有効になります: %1。</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “%2” runs in its place. Keep one of them.</source>
        <translation>代わりに「%2」が実行されるため、「%1」は効果がありません。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>“%1” needs “toolkit: %2”.</source>
        <translation>「%1」には「toolkit: %2」が必要です。</translation>
    </message>
    <message>
        <source>The handler is not called, because “%1” runs in its place.</source>
        <translation>代わりに「%1」が実行されるため、ハンドラーは呼び出されません。</translation>
    </message>
    <message>
        <source>This folder holds no Python file, so the handler is not checked until launch.</source>
        <translation>このフォルダーに Python ファイルがないため、ハンドラーは投入時まで検証されません。</translation>
    </message>
    <message>
        <source>The project has no %1. Name a module in the folder of this file.</source>
        <translation>プロジェクトに %1 がありません。このファイルのフォルダーにあるモジュールを指定してください。</translation>
    </message>
    <message>
        <source>%1 defines no function “%2”. Name one that it does.</source>
        <translation>%1 に関数「%2」は定義されていません。定義されている関数を指定してください。</translation>
    </message>
    <message>
        <source>This leaves %1 out of the upload, and the handler is in it. Remove this entry, or make it narrower.</source>
        <translation>この項目により、ハンドラーを含む %1 がアップロードから除外されます。削除するか、範囲を狭めてください。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>ClusterWords</name>
    <message>
        <source>Busy</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動処理中</translation>
    </message>
    <message>
        <source>Finishing jobs</source>
        <translation>ジョブの終了待ち</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止処理中</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>Off and unavailable</source>
        <translation>オフ（利用不可）</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln scalable node(s) on</source>
        <translation>
            <numerusform>スケール可能な %Ln ノード中 %L1 がオン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln always on</source>
        <translation>
            <numerusform>常時オン %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster, so it cannot be scaled.</source>
        <translation>Slurm の省電力機能の対象ノードがないため、このクラスターはスケールできません。</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and may stop idle ones.</source>
        <translation>Slurm も自動でスケールします。待機中のジョブのためにノードを起動し、アイドルのノードを停止することがあります。</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and stops a node that has been idle for %1.</source>
        <translation>Slurm も自動でスケールします。待機中のジョブのためにノードを起動し、%1 アイドルだったノードを停止します。</translation>
    </message>
    <message>
        <source>No paid node is on.</source>
        <translation>オンになっている有料ノードはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 per hour for %Ln paid node(s), and about %2 since booting.</source>
        <translation>
            <numerusform>有料ノード %Ln 台で 1 時間あたり %1、起動から約 %2 です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln paid node(s) sitting idle, at %2 per hour.</source>
        <translation>
            <numerusform>%1 で有料ノード %Ln 台がアイドルです（1 時間あたり %2）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.</source>
        <translation>
            <numerusform>%1 で有料ノード %Ln 台が %2 アイドルのままです（1 時間あたり %3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine cannot be asked what runs on it: %1</source>
        <translation>マシンで何が実行されているかを問い合わせできません: %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ %1</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>プロセス %1</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>%1 はオンです。</translation>
    </message>
    <message>
        <source>The stop command of %1 has succeeded.</source>
        <translation>%1 の停止コマンドが成功しました。</translation>
    </message>
    <message>
        <source>Slurm is starting %1.</source>
        <translation>Slurm が %1 を起動しています。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is already at %Ln node(s).</source>
        <translation>
            <numerusform>%1 はすでに %Ln ノードです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is stopping %1.</source>
        <translation>Slurm が %1 を停止しています。</translation>
    </message>
    <message numerus="yes">
        <source>Slurm will stop %1 after the end of %Ln job(s).</source>
        <translation>
            <numerusform>Slurm は %Ln 件のジョブの終了後に %1 を停止します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %Ln job(s). Slurm is stopping %1.</source>
        <translation>
            <numerusform>%Ln 件のジョブをキャンセルしました。Slurm が %1 を停止しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>It did not finish within %L1 s.</source>
        <translation>%L1 秒以内に終了しませんでした。</translation>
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
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>On an SSH host it is [user@]host:path or ssh://[user@]host[:port]/path.</source>
        <translation>SSH ホスト上の場合は [user@]host:path または ssh://[user@]host[:port]/path です。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>コマンド（それぞれに --help があります）:</translation>
    </message>
    <message>
        <source>In S3 it is s3://[profile@]bucket/prefix.</source>
        <translation>S3 では s3://[profile@]bucket/prefix です。</translation>
    </message>
</context>
<context>
    <name>ConfigCommands</name>
    <message>
        <source>Validates a training.yaml or a Batch AI job.json, here or on a host. It exits with 1 if there are errors.</source>
        <translation>この PC またはホスト上の training.yaml や Batch AI の job.json を検証します。エラーがあれば終了コードは 1 です。</translation>
    </message>
    <message>
        <source>Writes a training.yaml, and a small train.py unless the folder has a handler. It replaces no file.</source>
        <translation>training.yaml を作成し、フォルダーにハンドラーがなければ小さな train.py も作成します。既存のファイルは置き換えません。</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml, for other editors.</source>
        <translation>他のエディター向けに training.yaml の JSON Schema を出力します。</translation>
    </message>
    <message>
        <source>Prints a Batch AI job.json as a training.yaml, and warns of what it could not carry over.</source>
        <translation>Batch AI の job.json を training.yaml として出力し、引き継げなかった項目を警告します。</translation>
    </message>
    <message>
        <source>Write to this file, which must be new.</source>
        <translation>このファイルに書き込みます。既存のファイルは指定できません。</translation>
    </message>
    <message>
        <source>This is no Batch AI job.json.</source>
        <translation>これは Batch AI の job.json ではありません。</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>This needs a path on this computer or on a host, not a bucket.</source>
        <translation>ここにはバケットではなく、この PC またはホスト上のパスが必要です。</translation>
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
    <name>Conversion</name>
    <message>
        <source>This is no Batch AI job: it has no “properties”.</source>
        <translation>これは Batch AI のジョブではありません。「properties」がありません。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Look for a missing or extra comma, quote or bracket.</source>
        <translation>正しい JSON ではありません（%1）。カンマ、引用符、括弧の過不足を確認してください。</translation>
    </message>
    <message>
        <source>The job names nothing that Signalbox can run. Give it “customToolkitSettings” with a “commandLine”.</source>
        <translation>このジョブには Signalbox が実行できるものがありません。「commandLine」を持つ「customToolkitSettings」を追加してください。</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Put those files in the host’s shared folder, which $AZ_BATCHAI_JOB_MOUNT_ROOT names.</source>
        <translation>「%1」は引き継がれませんでした。該当ファイルは、$AZ_BATCHAI_JOB_MOUNT_ROOT が指すホストの共有フォルダーに置いてください。</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Add them to the host’s secret variables.</source>
        <translation>「%1」は引き継がれませんでした。ホストのシークレット変数に追加してください。</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Check that the job works without it.</source>
        <translation>「%1」は引き継がれませんでした。これがなくてもジョブが動くか確認してください。</translation>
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
        <translation>%1 行目のセル数は %L2 ですが、ヘッダーは %L3 です。このような行の内容はヘッダーからわからないため、「%4」〜「%5」として表示します。</translation>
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
    <name>Dataset</name>
    <message>
        <source>“%1” is no size. Write it like “200G”.</source>
        <translation>「%1」はサイズではありません。「200G」のように書いてください。</translation>
    </message>
    <message>
        <source>Say where the dataset is: a folder, host:folder or s3://bucket.</source>
        <translation>データセットの場所を指定してください: フォルダー、host:folder、または s3://bucket。</translation>
    </message>
    <message>
        <source>A dataset in a bucket cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>バケット内のデータセットは「%1」で配置できません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>A dataset in a folder cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>フォルダー内のデータセットは「%1」で配置できません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 128 of the letters A to Z, digits and “_.@+-”, and start with a letter or a digit.</source>
        <translation>「%1」は ID にできません。A〜Z、数字、「_.@+-」の 128 文字以内で、英字か数字で始めてください。</translation>
    </message>
</context>
<context>
    <name>DatasetChecks</name>
    <message>
        <source>“%1” and “%2” would share the variable %3, so it is not set. Rename one, or use context.dataset_paths.</source>
        <translation>「%1」と「%2」は同じ変数 %3 になるため、設定されません。どちらかの名前を変えるか、context.dataset_paths を使ってください。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>「%1」に「%2」は指定できません。次のいずれかを書いてください: %3。</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “datasets” has no such alias.</source>
        <translation>「datasets」にそのエイリアスがないため、「%1」は効果がありません。</translation>
    </message>
    <message>
        <source>The dataset “%1” is not registered, so the job gets its id but no folder. Add it on the Data page.</source>
        <translation>データセット「%1」は未登録のため、ジョブには ID だけが渡され、フォルダーは渡されません。「データ」ページで追加してください。</translation>
    </message>
</context>
<context>
    <name>DatasetCommand</name>
    <message>
        <source>Registers a folder, host:folder or s3://bucket/prefix under an id.</source>
        <translation>フォルダー、host:folder、または s3://bucket/prefix を ID で登録します。</translation>
    </message>
    <message>
        <source>Lists the registered datasets.</source>
        <translation>登録済みのデータセットを一覧表示します。</translation>
    </message>
    <message>
        <source>Forgets an id. Its files and its copies stay.</source>
        <translation>ID の登録を解除します。ファイルとコピーは残ります。</translation>
    </message>
    <message>
        <source>Recommends how a dataset should reach a host’s jobs.</source>
        <translation>ホストのジョブに適したデータセットの配置方法を提案します。</translation>
    </message>
    <message>
        <source>Copies what has changed to a host’s cache, ahead of any job.</source>
        <translation>変更された分を、ジョブに先立ってホストのキャッシュにコピーします。</translation>
    </message>
    <message>
        <source>Shows a host’s cache of datasets, sets its cap, or evicts a copy.</source>
        <translation>ホストのデータセットキャッシュの表示、上限の設定、コピーの削除を行います。</translation>
    </message>
    <message>
        <source>Moves a folder to a bucket, and deletes it once the upload is verified.</source>
        <translation>フォルダーをバケットに移動し、アップロードの検証後に削除します。</translation>
    </message>
    <message>
        <source>Say what to do with datasets.</source>
        <translation>データセットに対する操作を指定してください。</translation>
    </message>
    <message>
        <source>The host. This computer is “local”.</source>
        <translation>ホストです。この PC は「local」です。</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>--host でホストを指定してください。この PC は「local」です。</translation>
    </message>
    <message>
        <source>How it reaches jobs: %1. Without this, each launch takes the recommended way.</source>
        <translation>ジョブへの配置方法: %1。指定しなければ、投入のたびに推奨の方法を使います。</translation>
    </message>
    <message>
        <source>The most that a mount of it keeps on disk. The default is 10G.</source>
        <translation>マウントがディスクに保持する上限です。既定は 10G です。</translation>
    </message>
    <message>
        <source>Replace a dataset that has this id.</source>
        <translation>この ID のデータセットを置き換えます。</translation>
    </message>
    <message>
        <source>The folder was not checked. %1</source>
        <translation>フォルダーは確認していません。%1</translation>
    </message>
    <message>
        <source>Keep the copy in step with its source until interrupted.</source>
        <translation>中断されるまで、コピーをソースと同期し続けます。</translation>
    </message>
    <message>
        <source>How long to rest between looks at the source. The default is 30.</source>
        <translation>ソースを確認する間隔です。既定は 30 です。</translation>
    </message>
    <message>
        <source>--every takes a number of seconds from 0.1, and needs --follow.</source>
        <translation>--every には 0.1 以上の秒数を指定し、--follow と併用してください。</translation>
    </message>
    <message>
        <source>Evict the least recently used copies beyond this size, or “none”.</source>
        <translation>このサイズを超えたら、最も長く使われていないコピーを削除します。「none」も指定できます。</translation>
    </message>
    <message>
        <source>Delete the copies of this dataset that no job needs.</source>
        <translation>どのジョブも必要としない、このデータセットのコピーを削除します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>確認しません。</translation>
    </message>
    <message>
        <source>Delete %1 once it is in the bucket?</source>
        <translation>バケットへの転送後に %1 を削除しますか？</translation>
    </message>
    <message>
        <source>It was not moved. Confirm, or add --yes.</source>
        <translation>移動していません。確認するか、--yes を付けてください。</translation>
    </message>
</context>
<context>
    <name>DatasetCopy</name>
    <message>
        <source>%1 is up to date on %2. Nothing was sent.</source>
        <translation>%2 上の %1 は最新です。何も送信していません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.</source>
        <translation>
            <numerusform>%1 は %2 上にあります（%Ln ファイル）。%4 中 %3 を送信しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 をコピー中</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>%1 を検証中</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 の一覧を取得中</translation>
    </message>
</context>
<context>
    <name>DatasetPlaces</name>
    <message>
        <source>This is a file. Name the folder that holds the dataset.</source>
        <translation>これはファイルです。データセットのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>It is in a bucket already.</source>
        <translation>すでにバケットにあります。</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>%1 をアップロード中</translation>
    </message>
    <message>
        <source>It is in the bucket now, but its folder was not deleted. %1</source>
        <translation>バケットには転送しましたが、フォルダーは削除されていません。%1</translation>
    </message>
    <message>
        <source>This would mix it with the dataset %1. Choose another place.</source>
        <translation>データセット %1 と混ざってしまいます。別の場所を選んでください。</translation>
    </message>
</context>
<context>
    <name>DatasetRegistry</name>
    <message>
        <source>No dataset has this id. See signalbox dataset list.</source>
        <translation>この ID のデータセットはありません。signalbox dataset list で確認してください。</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of datasets.</source>
        <translation>壊れています: データセットの一覧がありません。</translation>
    </message>
    <message>
        <source>An earlier one has this id.</source>
        <translation>前の項目に同じ ID があります。</translation>
    </message>
    <message>
        <source>Dataset %L1 in it is damaged. %2</source>
        <translation>%L1 番目のデータセットが壊れています。%2</translation>
    </message>
    <message>
        <source>This window saves nothing, so it cannot register datasets.</source>
        <translation>このウィンドウは何も保存しないため、データセットを登録できません。</translation>
    </message>
    <message>
        <source>A dataset has this id already.</source>
        <translation>この ID のデータセットはすでにあります。</translation>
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
    <name>EnergyReport</name>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>計測率</translation>
    </message>
    <message>
        <source>Mean W</source>
        <translation>平均 W</translation>
    </message>
    <message>
        <source>Peak W</source>
        <translation>ピーク W</translation>
    </message>
    <message>
        <source>no power data</source>
        <translation>電力データなし</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>%1 の一部</translation>
    </message>
    <message>
        <source>all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>ランとセンサーごとの電力量を表示します。</translation>
    </message>
    <message>
        <source>These logs hold no power data. See signalbox power record.</source>
        <translation>これらのログに電力データはありません。signalbox power record を参照してください。</translation>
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
    <message>
        <source>It exists already, and was left as it is.</source>
        <translation>すでに存在するため、変更していません。</translation>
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
    <name>Explanation</name>
    <message>
        <source>Its host cannot be reached, so how it stands is not known.</source>
        <translation>ホストに接続できないため、状態は不明です。</translation>
    </message>
    <message>
        <source>Loading its logs was cancelled.</source>
        <translation>ログの読み込みはキャンセルされました。</translation>
    </message>
    <message>
        <source>Its logs are being loaded.</source>
        <translation>ログを読み込んでいます。</translation>
    </message>
    <message>
        <source>Its job has succeeded.</source>
        <translation>ジョブは成功しました。</translation>
    </message>
    <message>
        <source>Its job is still running.</source>
        <translation>ジョブはまだ実行中です。</translation>
    </message>
    <message>
        <source>Its trainer has logged the end of training.</source>
        <translation>トレーナーが学習の終了を記録しました。</translation>
    </message>
    <message>
        <source>Its output says that training is complete.</source>
        <translation>出力によると、学習は完了しています。</translation>
    </message>
    <message>
        <source>It was interrupted from the keyboard.</source>
        <translation>キーボードから中断されました。</translation>
    </message>
    <message>
        <source>It has no metrics, and is no longer written to.</source>
        <translation>メトリクスがなく、書き込みも止まっています。</translation>
    </message>
    <message>
        <source>It has logged nothing since %1.</source>
        <translation>%1 以降、何も記録されていません。</translation>
    </message>
    <message>
        <source>Its output is still being written.</source>
        <translation>出力の書き込みが続いています。</translation>
    </message>
    <message>
        <source>Its files do not say whether it has ended, crashed or hung.</source>
        <translation>終了、クラッシュ、ハングのどれなのか、ファイルからは判断できません。</translation>
    </message>
    <message>
        <source>%1 has been NaN since step %2.</source>
        <translation>%1 がステップ %2 から NaN になっています。</translation>
    </message>
    <message>
        <source>%1 has been infinite since step %2.</source>
        <translation>%1 がステップ %2 から無限大になっています。</translation>
    </message>
    <message>
        <source>%1 rose above %2 at step %3, to %4.</source>
        <translation>%1 がステップ %3 で %2 を上回り、%4 になりました。</translation>
    </message>
    <message>
        <source>%1 fell below %2 at step %3, to %4.</source>
        <translation>%1 がステップ %3 で %2 を下回り、%4 になりました。</translation>
    </message>
    <message>
        <source>%1 has not improved on %2 from step %3 to step %4.</source>
        <translation>%1 はステップ %3 から %4 まで、ベストの %2 を更新していません。</translation>
    </message>
    <message>
        <source>%1 has reached %2. The best before was %3.</source>
        <translation>%1 が %2 に達しました。これまでのベストは %3 です。</translation>
    </message>
    <message>
        <source>%1 has been below %2% for ten minutes, while the job holds it.</source>
        <translation>ジョブが確保している %1 の使用率が、10 分間 %2% を下回っています。</translation>
    </message>
    <message>
        <source>%1 has %2 left of %3.</source>
        <translation>%1 の空きは %3 中 %2 です。</translation>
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
        <translation>読み込み中のログの 1 つのため、置き換えませんでした。別のファイルを選んでください。</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>Its settings cannot be used: “%1”. Correct the profile or ssh_config.</source>
        <translation>設定を使用できません:「%1」。プロファイルまたは ssh_config を修正してください。</translation>
    </message>
    <message>
        <source>The name %1 cannot be found. Check its spelling, and your network or VPN.</source>
        <translation>名前 %1 が見つかりません。つづりと、ネットワークや VPN を確認してください。</translation>
    </message>
    <message>
        <source>%2 cannot be reached on port %1. Check your network or VPN, and whether it needs a jump host.</source>
        <translation>%2 のポート %1 に到達できません。ネットワークや VPN と、踏み台ホストが必要かどうかを確認してください。</translation>
    </message>
    <message>
        <source>%2 refuses connections on port %1. Check the port, and that its SSH server is running.</source>
        <translation>%2 がポート %1 への接続を拒否しました。ポート番号と、SSH サーバーが動いているかを確認してください。</translation>
    </message>
    <message>
        <source>%2 does not answer on port %1. Check that it is switched on, and your network or VPN.</source>
        <translation>%2 がポート %1 で応答しません。電源と、ネットワークや VPN を確認してください。</translation>
    </message>
    <message>
        <source>The connection ended before the login. Check your network, and that the port is SSH’s.</source>
        <translation>ログインの前に接続が切れました。ネットワークと、そのポートが SSH のものかを確認してください。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>接続が切れました。</translation>
    </message>
    <message>
        <source>It is not connected.</source>
        <translation>接続されていません。</translation>
    </message>
    <message>
        <source>It needs OpenSSH’s client, and there is no ssh on this computer. Install openssh-client.</source>
        <translation>OpenSSH クライアントが必要ですが、この PC に ssh がありません。openssh-client をインストールしてください。</translation>
    </message>
    <message>
        <source>libssh2 has no algorithm in common with this host. Choose the transport auto or openssh.</source>
        <translation>libssh2 にはこのホストと共通のアルゴリズムがありません。トランスポートに auto か openssh を選んでください。</translation>
    </message>
    <message>
        <source>libssh2 cannot use %1. Choose the transport auto or openssh.</source>
        <translation>libssh2 は %1 を使用できません。トランスポートに auto か openssh を選んでください。</translation>
    </message>
    <message>
        <source>Its host key (%1) was not trusted. Connect again to approve it.</source>
        <translation>ホスト鍵（%1）は信頼されませんでした。承認するにはもう一度接続してください。</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and there is nobody to approve it. Connect once from a terminal or from the window.</source>
        <translation>ホスト鍵（%1）が未知で、承認を求める相手がいません。一度ターミナルかウィンドウから接続してください。</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and StrictHostKeyChecking in ssh_config forbids new ones. Add the key to known_hosts.</source>
        <translation>ホスト鍵（%1）が未知で、ssh_config の StrictHostKeyChecking が新しい鍵を禁止しています。鍵を known_hosts に追加してください。</translation>
    </message>
    <message>
        <source>Its host key has changed: %1 is not the key at %2. Either the host was reinstalled, or someone is intercepting the connection. If its administrator confirms the new key, remove the old one with: %3</source>
        <translation>ホスト鍵が変わっています: %1 は %2 の鍵と一致しません。ホストが再インストールされたか、誰かが通信を傍受しています。管理者が新しい鍵を確認したら、次のコマンドで古い鍵を削除してください: %3</translation>
    </message>
    <message>
        <source>Its host key has been revoked, so someone else may hold it. Tell the host’s administrator.</source>
        <translation>ホスト鍵は失効しており、第三者が持っている可能性があります。ホストの管理者に連絡してください。</translation>
    </message>
    <message>
        <source>The key file %1 does not exist. Correct it in the host’s profile.</source>
        <translation>鍵ファイル %1 がありません。ホストのプロファイルを修正してください。</translation>
    </message>
    <message>
        <source>The login as %1 was refused. Check the user name and the key, password or code. The host accepts: %2.</source>
        <translation>%1 としてのログインが拒否されました。ユーザー名と、鍵、パスワード、コードを確認してください。ホストが受け付ける方式: %2。</translation>
    </message>
    <message>
        <source>The login was not completed. Connect again to answer its questions.</source>
        <translation>ログインが完了していません。もう一度接続して質問に答えてください。</translation>
    </message>
    <message>
        <source>The login needs a password, passphrase or code, and there is no terminal to ask on. Add the key to ssh-agent, or run this in a terminal.</source>
        <translation>ログインにはパスワード、パスフレーズ、またはコードが必要ですが、入力できるターミナルがありません。鍵を ssh-agent に追加するか、ターミナルで実行してください。</translation>
    </message>
    <message>
        <source>The login worked, but the account has neither a shell nor SFTP. Try ssh in a terminal.</source>
        <translation>ログインできましたが、このアカウントではシェルも SFTP も使えません。ターミナルで ssh を試してください。</translation>
    </message>
    <message>
        <source>The jump host %1 failed.</source>
        <translation>踏み台ホスト %1 で失敗しました。</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3 (%4). Check the address as the jump host sees it.</source>
        <translation>踏み台ホスト %1 から %2 のポート %3 に到達できません（%4）。踏み台ホストから見たアドレスを確認してください。</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown and cannot be recorded. Make known_hosts writable, or add the key to it.</source>
        <translation>ホスト鍵（%1）は未知で、記録できません。known_hosts を書き込み可能にするか、鍵を追加してください。</translation>
    </message>
    <message>
        <source>ssh -G ended with status %1</source>
        <translation>ssh -G が終了コード %1 で終了しました</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>A figure can be at most %L1 pixels wide and high.</source>
        <translation>図の幅と高さは最大 %L1 ピクセルです。</translation>
    </message>
    <message>
        <source>This figure needs a size of at least %L1 × %L2 for its text.</source>
        <translation>この図に文字を収めるには %L1 × %L2 以上のサイズが必要です。</translation>
    </message>
</context>
<context>
    <name>FigurePainter</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1（右軸）</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（ベースライン）</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (kWh)</source>
        <translation>%1 (kWh)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Wh)</translation>
    </message>
</context>
<context>
    <name>FilterParser</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>対応する開き括弧がありません。</translation>
    </message>
    <message>
        <source>Conditions go before “%1”.</source>
        <translation>条件は「%1」の前に書いてください。</translation>
    </message>
    <message>
        <source>Join conditions with “%1” or “%2”.</source>
        <translation>条件は「%1」か「%2」でつないでください。</translation>
    </message>
    <message>
        <source>A filter has at most %L1 characters.</source>
        <translation>フィルターは %L1 文字以内です。</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep.</source>
        <translation>ネストが %L1 階層を超えています。</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>A name or a condition is missing here.</source>
        <translation>ここに名前か条件が必要です。</translation>
    </message>
    <message>
        <source>The name of a metric is missing here.</source>
        <translation>ここにメトリクス名が必要です。</translation>
    </message>
    <message>
        <source>The functions are %1. Put a regular expression with brackets in quotes.</source>
        <translation>使える関数は %1 です。括弧を含む正規表現は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Compare with one of %1</source>
        <translation>使える比較演算子: %1</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>「%1」の後に値が必要です。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>正しい正規表現ではありません: %1。</translation>
    </message>
    <message>
        <source>“%1” is not a number, so compare it with = or ~.</source>
        <translation>「%1」は数値ではないため、= か ~ で比較してください。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>指定できる値: %1。</translation>
    </message>
    <message>
        <source>Say how many runs to keep, as in “%1”.</source>
        <translation>「%1」のように、残すランの数を指定してください。</translation>
    </message>
    <message>
        <source>Say what to rank by, as in “%1”.</source>
        <translation>「%1」のように、順位の基準を指定してください。</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>%1 / %2 GiB</source>
        <translation>%1 / %2 GiB</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Held by a hidden process</source>
        <translation>見えないプロセスが使用中</translation>
    </message>
    <message>
        <source>unknown user</source>
        <translation>不明なユーザー</translation>
    </message>
    <message>
        <source>Claimed by a job</source>
        <translation>ジョブが確保済み</translation>
    </message>
</context>
<context>
    <name>GpuReport</name>
    <message>
        <source>The GPU driver does not answer.</source>
        <translation>GPU ドライバーが応答しません。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空きあり</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>残りわずか</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>空きなし</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>GPU なし</translation>
    </message>
    <message>
        <source>GPUs unknown</source>
        <translation>GPU 不明</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>空き %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostCheck</name>
    <message>
        <source>Correct or remove this folder in the host’s profile, or ask for access to it.</source>
        <translation>ホストのプロファイルでこのフォルダーを修正または削除するか、アクセス権を依頼してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>ホスト鍵</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Only scalars cross the link: python3 on the host leaves out media.</source>
        <translation>転送されるのはスカラーだけです。メディアはホストの python3 が除外します。</translation>
    </message>
    <message>
        <source>The host has no python3, so media in the logs cross the link too.</source>
        <translation>ホストに python3 がないため、ログ内のメディアも転送されます。</translation>
    </message>
    <message>
        <source>This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.</source>
        <translation>このアカウントは SFTP 専用のため、ログ内のメディアも転送され、GPU は表示できません。</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Tests a host step by step, and shows its GPUs.</source>
        <translation>ホストを段階ごとにテストし、GPU を表示します。</translation>
    </message>
    <message>
        <source>Saves a profile. ADDRESS is [user@]host[:port], or an alias from ssh_config.</source>
        <translation>プロファイルを保存します。ADDRESS は [user@]host[:port] か ssh_config のエイリアスです。</translation>
    </message>
    <message>
        <source>Which SSH client to use.</source>
        <translation>使用する SSH クライアント。</translation>
    </message>
    <message>
        <source>A private key to try before those of ssh_config.</source>
        <translation>ssh_config の鍵より先に試す秘密鍵。</translation>
    </message>
    <message>
        <source>A jump host to go through.</source>
        <translation>経由する踏み台ホスト。</translation>
    </message>
    <message>
        <source>What queues jobs on the host.</source>
        <translation>ホストのジョブスケジューラー。</translation>
    </message>
    <message>
        <source>What runs containers on the host.</source>
        <translation>ホストのコンテナランタイム。</translation>
    </message>
    <message>
        <source>The folder for jobs on the host.</source>
        <translation>ホスト上のジョブ用フォルダー。</translation>
    </message>
    <message>
        <source>A folder that all the host’s nodes share.</source>
        <translation>ホストの全ノードが共有するフォルダー。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln 件のホストをインポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>Saves a profile.</source>
        <translation>プロファイルを保存します。</translation>
    </message>
    <message>
        <source>Say what to do with hosts.</source>
        <translation>ホストに対する操作を指定してください。</translation>
    </message>
    <message>
        <source>Saves a profile for each host in ssh_config that has none.</source>
        <translation>ssh_config のホストのうち、プロファイルがないものに作成します。</translation>
    </message>
    <message>
        <source>Lists the profiles, without connecting.</source>
        <translation>接続せずにプロファイルを一覧表示します。</translation>
    </message>
    <message>
        <source>Removes a profile. Nothing on the host changes.</source>
        <translation>プロファイルを削除します。ホスト側は何も変わりません。</translation>
    </message>
    <message>
        <source>Keeps a secret variable for a host’s jobs.</source>
        <translation>ホストのジョブ用のシークレット変数を保存します。</translation>
    </message>
    <message>
        <source>A shell line to run before each job, such as “module load cuda”.</source>
        <translation>各ジョブの前に実行するシェルの行です（例:「module load cuda」）。</translation>
    </message>
    <message>
        <source>A secret variable for jobs. Its value is asked for at launch.</source>
        <translation>ジョブ用のシークレット変数です。値は投入時に入力します。</translation>
    </message>
    <message>
        <source>Changes a profile. This computer’s is “local”.</source>
        <translation>プロファイルを変更します。この PC は「local」です。</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>1 時間あたり %1</translation>
    </message>
    <message>
        <source>starts and stops</source>
        <translation>起動と停止が可能</translation>
    </message>
    <message>
        <source>Shows a host’s nodes by state, and what they cost.</source>
        <translation>ホストのノードを状態別に、費用とともに表示します。</translation>
    </message>
    <message>
        <source>Sets how many of a host’s nodes are on.</source>
        <translation>オンにするホストのノード数を設定します。</translation>
    </message>
    <message>
        <source>A label that groups hosts, such as “eu-west”.</source>
        <translation>ホストをまとめるラベルです（例:「eu-west」）。</translation>
    </message>
    <message>
        <source>What one node costs per hour, such as “2.50 USD”.</source>
        <translation>1 ノードの 1 時間あたりの費用です（例:「2.50 USD」）。</translation>
    </message>
    <message>
        <source>A shell line that starts a cloud machine, run on this computer.</source>
        <translation>クラウドマシンを起動するシェルの行です。この PC で実行されます。</translation>
    </message>
    <message>
        <source>A shell line that stops it, run on this computer.</source>
        <translation>それを停止するシェルの行です。この PC で実行されます。</translation>
    </message>
</context>
<context>
    <name>HostRecorder</name>
    <message>
        <source>Its own sensors need python3, version 3.6 or later. Put one on its PATH.</source>
        <translation>ホスト自身のセンサーには python3（3.6 以降）が必要です。PATH に追加してください。</translation>
    </message>
</context>
<context>
    <name>HostReport</name>
    <message>
        <source>ok</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未実施</translation>
    </message>
    <message>
        <source>NAME may also be an address, or an alias from ssh_config.</source>
        <translation>NAME にはアドレスや ssh_config のエイリアスも使えます。</translation>
    </message>
</context>
<context>
    <name>HostSecretCommand</name>
    <message>
        <source>Keeps a secret variable for the host’s jobs in the keychain. Its value is read from standard input.</source>
        <translation>ホストのジョブ用のシークレット変数をキーチェーンに保存します。値は標準入力から読み取ります。</translation>
    </message>
    <message>
        <source>Forget the variable and its value.</source>
        <translation>変数とその値を削除します。</translation>
    </message>
</context>
<context>
    <name>HostWords</name>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>It is larger than the limit of 1 MiB for hyperparameters and was not read.</source>
        <translation>ハイパーパラメータの上限 1 MiB を超えているため、読み込まれませんでした。</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read: line %1 is not text.</source>
        <translation>%1 行目がテキストではないため、ハイパーパラメータは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>It is nested more than %L1 levels deep.</source>
        <translation>ネストが %L1 階層を超えています。</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>値が %L1 個を超えています。</translation>
    </message>
    <message>
        <source>An alias is inside its own anchor.</source>
        <translation>エイリアスが自身のアンカーの中にあります。</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>2 つ目のドキュメントが始まっています。</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read, because of line %1: %2</source>
        <translation>%1 行目に問題があり、ハイパーパラメータは読み込まれませんでした: %2</translation>
    </message>
    <message>
        <source>It holds no names with values, so it gives no hyperparameters.</source>
        <translation>名前と値の組がないため、ハイパーパラメータはありません。</translation>
    </message>
    <message>
        <source>Only %L1 hyperparameters are read from a file, with names of up to %L2 characters.</source>
        <translation>1 ファイルから読み込むハイパーパラメータは %L1 個まで、名前は %L2 文字までです。</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Preparing</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Slurm is waiting for resources to become free (%1).</source>
        <translation>Slurm はリソースが空くのを待っています（%1）。</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in Slurm’s queue (%1).</source>
        <translation>Slurm のキューで他のジョブが先に並んでいます（%1）。</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue.</source>
        <translation>Slurm のキューで待機しています。</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue: %1</source>
        <translation>Slurm のキューで待機しています: %1</translation>
    </message>
    <message>
        <source>It waits for free GPUs, and starts even if Signalbox is closed.</source>
        <translation>GPU が空くのを待っています。Signalbox を閉じていても開始されます。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>Python raised an exception.</source>
        <translation>Python で例外が発生しました。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU のメモリが不足しました。</translation>
    </message>
    <message>
        <source>The system ran out of memory.</source>
        <translation>システムのメモリが不足しました。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>終了コード %1 で終了しました。</translation>
    </message>
    <message>
        <source>It reached its time limit.</source>
        <translation>制限時間に達しました。</translation>
    </message>
    <message>
        <source>Slurm preempted it for another job.</source>
        <translation>別のジョブのために Slurm にプリエンプトされました。</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>ノードの 1 つで障害が発生しました。</translation>
    </message>
    <message>
        <source>Its “prepare” line failed with exit code %1.</source>
        <translation>「prepare」の行が終了コード %1 で失敗しました。</translation>
    </message>
    <message>
        <source>The host’s set-up lines failed.</source>
        <translation>ホストのセットアップ行が失敗しました。</translation>
    </message>
    <message>
        <source>Its container could not be started.</source>
        <translation>コンテナを起動できませんでした。</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>開始できませんでした。</translation>
    </message>
    <message>
        <source>Slurm refused it.</source>
        <translation>Slurm に拒否されました。</translation>
    </message>
    <message>
        <source>Slurm says that it failed.</source>
        <translation>Slurm が失敗を報告しました。</translation>
    </message>
    <message>
        <source>The host no longer has as many GPUs as it asks for.</source>
        <translation>要求された数の GPU がホストにもうありません。</translation>
    </message>
    <message>
        <source>The host was restarted before it had finished.</source>
        <translation>終了する前にホストが再起動されました。</translation>
    </message>
    <message>
        <source>It belongs to another machine that shares this folder, and that one has gone silent.</source>
        <translation>このフォルダーを共有する別のマシンのジョブですが、そのマシンから応答がありません。</translation>
    </message>
    <message>
        <source>Slurm does not answer.</source>
        <translation>Slurm が応答しません。</translation>
    </message>
    <message>
        <source>Its record on the host is damaged.</source>
        <translation>ホスト上の記録が壊れています。</translation>
    </message>
    <message>
        <source>A newer Signalbox launched it.</source>
        <translation>より新しい Signalbox で投入されました。</translation>
    </message>
    <message>
        <source>Its host cannot be reached. The job goes on without the link.</source>
        <translation>ホストに接続できません。接続がなくてもジョブは続きます。</translation>
    </message>
    <message>
        <source>The host has not confirmed the launch. Signalbox finds out when it reaches the host.</source>
        <translation>ホストが投入を受け付けたかは未確認です。ホストに接続できたときに判明します。</translation>
    </message>
    <message>
        <source>A signal ended it:</source>
        <translation>次のシグナルで終了しました:</translation>
    </message>
    <message>
        <source>Its processes were killed before they could record why.</source>
        <translation>プロセスが理由を記録する前に強制終了されました。</translation>
    </message>
    <message>
        <source>Its datasets could not be staged: %1</source>
        <translation>データセットを配置できませんでした: %1</translation>
    </message>
    <message>
        <source>The disk that holds its folder is full. Make room there, and resume it.</source>
        <translation>フォルダーのあるディスクがいっぱいです。空きを作ってから再開してください。</translation>
    </message>
    <message>
        <source>Its folder cannot be read or written.</source>
        <translation>フォルダーを読み書きできません。</translation>
    </message>
</context>
<context>
    <name>JobCommand</name>
    <message>
        <source>Lists the jobs on all hosts.</source>
        <translation>すべてのホストのジョブを一覧表示します。</translation>
    </message>
    <message>
        <source>Prints a job’s output.</source>
        <translation>ジョブの出力を表示します。</translation>
    </message>
    <message>
        <source>Waits for a job’s end, and exits with 0 only if it succeeded.</source>
        <translation>ジョブの終了を待ち、成功した場合にのみ 0 で終了します。</translation>
    </message>
    <message>
        <source>Ends all of a job’s processes, gently and then by force.</source>
        <translation>ジョブの全プロセスに終了を求め、応じなければ強制終了します。</translation>
    </message>
    <message>
        <source>Downloads a job’s results and output into a folder.</source>
        <translation>ジョブの結果と出力をフォルダーにダウンロードします。</translation>
    </message>
    <message>
        <source>Runs a job that has ended again, in the same result folder.</source>
        <translation>終了したジョブを同じ結果フォルダーで再開します。</translation>
    </message>
    <message>
        <source>Launches a new job from a job’s snapshot, and prints its id.</source>
        <translation>ジョブのスナップショットから新しいジョブを投入し、その ID を表示します。</translation>
    </message>
    <message>
        <source>Deletes the folder of a job that has ended.</source>
        <translation>終了したジョブのフォルダーを削除します。</translation>
    </message>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json.</source>
        <translation>training.yaml または Batch AI の job.json を投入します。</translation>
    </message>
    <message>
        <source>Say what to do with jobs.</source>
        <translation>ジョブに対する操作を指定してください。</translation>
    </message>
    <message>
        <source>Signalbox did not launch this job, so it has no snapshot.</source>
        <translation>このジョブは Signalbox が投入したものではないため、スナップショットがありません。</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>このホストにのみ問い合わせます。</translation>
    </message>
    <message>
        <source>Go on printing until the job ends.</source>
        <translation>ジョブが終了するまで表示し続けます。</translation>
    </message>
    <message>
        <source>Return without waiting for the job to end.</source>
        <translation>ジョブの終了を待たずに戻ります。</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 はすでに終了していました。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>ダウンロード中</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>確認しません。</translation>
    </message>
    <message>
        <source>Delete %1 with the job’s results?</source>
        <translation>%1 をジョブの結果ごと削除しますか？</translation>
    </message>
    <message>
        <source>It was not deleted. Confirm, or add --yes.</source>
        <translation>削除していません。確認するか、--yes を付けてください。</translation>
    </message>
</context>
<context>
    <name>JobFinder</name>
    <message>
        <source>There is no job with this id. See signalbox job list.</source>
        <translation>この ID のジョブはありません。signalbox job list で確認してください。</translation>
    </message>
    <message>
        <source>Several clusters have a job with this id.</source>
        <translation>この ID のジョブが複数のクラスターにあります。</translation>
    </message>
</context>
<context>
    <name>JobFollower</name>
    <message>
        <source>Signalbox keeps trying.</source>
        <translation>Signalbox は再試行を続けます。</translation>
    </message>
    <message>
        <source>The host no longer has this job.</source>
        <translation>このジョブはホストにもうありません。</translation>
    </message>
</context>
<context>
    <name>JobHost</name>
    <message>
        <source>Signalbox’s script on the host ended with exit code %1: %2</source>
        <translation>ホスト上の Signalbox のスクリプトが終了コード %1 で終了しました: %2</translation>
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
    <name>Key</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the job is called in lists and in the name of its folder.</source>
        <translation>一覧やフォルダー名に使われるジョブの名前。</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>ハンドラー</translation>
    </message>
    <message>
        <source>The function to call, as module:function. A module alone runs as a script.</source>
        <translation>呼び出す関数（モジュール:関数）。モジュールだけならスクリプトとして実行します。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>The container image, the path of a .sif file, or “none” to run on the host itself.</source>
        <translation>コンテナイメージ、.sif ファイルのパス、またはホスト上で直接実行する「none」。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>The job’s environment variables. Values are passed as typed.</source>
        <translation>ジョブの環境変数。値は入力したとおりに渡されます。</translation>
    </message>
    <message>
        <source>The deprecated name of “environment”. It is ignored where that is set.</source>
        <translation>「environment」の非推奨の名前。「environment」があれば無視されます。</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Aliases and the ids of their datasets. The handler finds them in context.datasets.</source>
        <translation>エイリアスとそのデータセットの ID。ハンドラーは context.datasets で参照できます。</translation>
    </message>
    <message>
        <source>Left out of the upload</source>
        <translation>アップロードから除外</translation>
    </message>
    <message>
        <source>Paths from the project’s folder, or globs, that are not uploaded.</source>
        <translation>アップロードしないパス（プロジェクトのフォルダーから）または glob。</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>インスタンスタイプ</translation>
    </message>
    <message>
        <source>ABEJA’s kind of machine. It gives the number of GPUs unless “launch” does.</source>
        <translation>ABEJA のマシンの種類。「launch」に指定がなければ GPU 数を決めます。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>Where and how the job runs. ABEJA’s tool ignores it.</source>
        <translation>ジョブを実行する場所と方法。ABEJA のツールはこれを無視します。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>The name of the host to run on.</source>
        <translation>実行するホストの名前。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>The group that the job is listed in. The default is its name.</source>
        <translation>ジョブを一覧でまとめるグループ。既定はジョブの名前です。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード数</translation>
    </message>
    <message>
        <source>How many machines to use. More than one needs Slurm.</source>
        <translation>使用するマシンの数。2 台以上には Slurm が必要です。</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPU 数/ノード</translation>
    </message>
    <message>
        <source>A number, or “all”. The default is 1 where the host has GPUs, and otherwise 0.</source>
        <translation>数値または「all」。既定は、ホストに GPU があれば 1、なければ 0 です。</translation>
    </message>
    <message>
        <source>CPUs per node</source>
        <translation>CPU 数/ノード</translation>
    </message>
    <message>
        <source>How many processor cores the job asks for on each node.</source>
        <translation>ジョブが各ノードで要求する CPU コア数。</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>メモリ/ノード</translation>
    </message>
    <message>
        <source>How much memory the job asks for on each node, in K, M, G or T.</source>
        <translation>ジョブが各ノードで要求するメモリ量（K、M、G、T）。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Variables with lists of values. Each combination becomes one job.</source>
        <translation>値のリストを持つ変数。組み合わせごとに 1 つのジョブになります。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Which of your waiting jobs starts first.</source>
        <translation>待機中の自分のジョブのうち、どれを先に開始するか。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>How long the job may run, in d, h, m and s, or as hours:minutes:seconds.</source>
        <translation>ジョブを実行できる時間（d、h、m、s、または 時:分:秒）。</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>ツールキット</translation>
    </message>
    <message>
        <source>How the job’s processes are started and told about each other.</source>
        <translation>ジョブのプロセスを起動し、互いを認識させる方法。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>A shell line to run in place of the handler.</source>
        <translation>ハンドラーの代わりに実行するシェルコマンド。</translation>
    </message>
    <message>
        <source>Config file</source>
        <translation>設定ファイル</translation>
    </message>
    <message>
        <source>A BrainScript file for CNTK to run in place of the handler.</source>
        <translation>ハンドラーの代わりに CNTK が実行する BrainScript ファイル。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Shell words to put after the command, the config file or the script.</source>
        <translation>コマンド、設定ファイル、スクリプトの後ろに付けるシェルの引数。</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>事前コマンド</translation>
    </message>
    <message>
        <source>A shell line that runs first on every node. If it fails, the job fails.</source>
        <translation>各ノードで最初に実行するシェルコマンド。失敗するとジョブも失敗します。</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>パラメータサーバー</translation>
    </message>
    <message>
        <source>How many of TensorFlow’s parameter servers run beside the workers.</source>
        <translation>ワーカーと並行して動かす TensorFlow のパラメータサーバーの数。</translation>
    </message>
    <message>
        <source>Their arguments</source>
        <translation>サーバーの引数</translation>
    </message>
    <message>
        <source>What parameter servers get in place of “arguments”.</source>
        <translation>パラメータサーバーに「arguments」の代わりに渡す引数。</translation>
    </message>
    <message>
        <source>Input folders</source>
        <translation>入力フォルダー</translation>
    </message>
    <message>
        <source>Folders on the host. The job finds each in SIGNALBOX_INPUT_&lt;ID&gt;.</source>
        <translation>ホスト上のフォルダー。ジョブは SIGNALBOX_INPUT_&lt;ID&gt; で参照できます。</translation>
    </message>
    <message>
        <source>Output folders</source>
        <translation>出力フォルダー</translation>
    </message>
    <message>
        <source>Folders to make, under the result folder unless absolute. The job finds each in SIGNALBOX_OUTPUT_&lt;ID&gt;.</source>
        <translation>作成するフォルダー。絶対パスでなければ結果フォルダーの下に作ります。ジョブは SIGNALBOX_OUTPUT_&lt;ID&gt; で参照できます。</translation>
    </message>
    <message>
        <source>Output path</source>
        <translation>標準出力の保存先</translation>
    </message>
    <message>
        <source>The folder for what the job prints. The default is the job’s own.</source>
        <translation>ジョブの出力を保存するフォルダー。既定はジョブ自身のフォルダーです。</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>What sbatch is told on a cluster. Other hosts ignore it.</source>
        <translation>クラスターで sbatch に渡す内容。他のホストでは無視されます。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>The partition to queue in.</source>
        <translation>ジョブを投入するパーティション。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>課金先のアカウント。</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>The quality of service to ask for.</source>
        <translation>要求する QOS。</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>The features that the nodes must have.</source>
        <translation>ノードに必要な機能（feature）。</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU の種類</translation>
    </message>
    <message>
        <source>The kind of GPU, as the cluster names it.</source>
        <translation>クラスターでの名前で指定する GPU の種類。</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>その他のオプション</translation>
    </message>
    <message>
        <source>More options for sbatch.</source>
        <translation>sbatch に渡す追加のオプション。</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>データの配置</translation>
    </message>
    <message>
        <source>How the dataset of each alias reaches the job, in place of its registered way.</source>
        <translation>各エイリアスのデータセットの配置方法。登録された方法の代わりに使われます。</translation>
    </message>
</context>
<context>
    <name>KeyChecks</name>
    <message>
        <source>“%1” has no effect here. Move it to the start of the line.</source>
        <translation>「%1」はここでは効果がありません。行頭に移動してください。</translation>
    </message>
    <message>
        <source>“%1” has no effect here. Move it under “%2”.</source>
        <translation>「%1」はここでは効果がありません。「%2」の下に移動してください。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and has no effect. The nearest known key is “%2”.</source>
        <translation>キー「%1」は不明なため効果がありません。最も近いキーは「%2」です。</translation>
    </message>
    <message>
        <source>“%1” takes names with values. Write it like “%2”.</source>
        <translation>「%1」には名前と値の組を指定します。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map. Write it like “%2”.</source>
        <translation>「%1」にはリストやマップではなく 1 つの値を指定します。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>The name must be text, and YAML does not read this as text. Put it in quotes.</source>
        <translation>名前は文字列である必要がありますが、YAML はこれを文字列として読みません。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” is no handler. Write a dotted module, a colon and a function: “%2”.</source>
        <translation>「%1」はハンドラーの形式ではありません。ドット区切りのモジュール、コロン、関数の順に書いてください:「%2」。</translation>
    </message>
    <message>
        <source>“%1” is no image. Write [registry/]name[:tag] with the name in lower case, a .sif path, or “none”.</source>
        <translation>「%1」はイメージの形式ではありません。[registry/]name[:tag]（名前は小文字）、.sif のパス、または「none」を書いてください。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>「%1」に「%2」は指定できません。指定できる値: %3。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write it like “%3”.</source>
        <translation>「%1」に「%2」は指定できません。「%3」のように書いてください。</translation>
    </message>
    <message>
        <source>This must be one value, not a list or a map. If it is text, put it in quotes.</source>
        <translation>ここにはリストやマップではなく 1 つの値が必要です。文字列なら引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>引用符で囲む</translation>
    </message>
    <message>
        <source>No program can be given a null character. Remove it.</source>
        <translation>ヌル文字はプログラムに渡せません。削除してください。</translation>
    </message>
    <message>
        <source>“%1” takes a list. Write it like “%2”.</source>
        <translation>「%1」にはリストを指定します。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>This leaves nothing out. Write a path inside the project’s folder.</source>
        <translation>これでは何も除外されません。プロジェクトのフォルダー内のパスを書いてください。</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>「%1」に値がありません。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>This sweep has more than %L1 combinations. Give it fewer values.</source>
        <translation>このスイープの組み合わせは %L1 通りを超えています。値を減らしてください。</translation>
    </message>
    <message>
        <source>“%1” cannot be an alias. Use the letters A to Z, digits, “_” and “-”, and start with a letter.</source>
        <translation>「%1」はエイリアスに使えません。英字 A〜Z、数字、「_」「-」を使い、英字で始めてください。</translation>
    </message>
    <message>
        <source>“%1” cannot name a variable. Use the letters A to Z, digits and “_”, and start with a letter.</source>
        <translation>「%1」は変数名に使えません。英字 A〜Z、数字、「_」を使い、英字で始めてください。</translation>
    </message>
    <message>
        <source>Signalbox sets %1 itself, and its value wins. Remove this one, or choose another name.</source>
        <translation>%1 は Signalbox が設定し、その値が優先されます。削除するか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>“!” brings nothing back here. List only what is to be left out.</source>
        <translation>ここでは「!」で除外を取り消せません。除外するものだけを書いてください。</translation>
    </message>
    <message>
        <source>Write “/” between folders, not “\”.</source>
        <translation>フォルダーの区切りには「\」ではなく「/」を使ってください。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Its folder does not hold the handler’s module, %1.</source>
        <translation>フォルダーにハンドラーのモジュール %1 がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) ignored</source>
        <translation>
            <numerusform>%Ln 件のパスを除外</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not known whether %1 was launched. The list of jobs will tell once the host is back.</source>
        <translation>%1 が投入されたかどうかは不明です。ホストが復帰するとジョブの一覧でわかります。</translation>
    </message>
</context>
<context>
    <name>LaunchPlan</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln ジョブ</numerusform>
        </translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), each: %1</source>
        <translation>
            <numerusform>%Ln ノード、各ノード: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) will wait for GPUs.</source>
        <translation>
            <numerusform>%Ln 件のジョブが GPU の空きを待ちます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Also set</source>
        <translation>その他の変数</translation>
    </message>
    <message>
        <source>This host has Slurm, but its profile has no scheduler, so the job would run on the login node itself.</source>
        <translation>このホストには Slurm がありますが、プロファイルにスケジューラーが設定されていないため、ジョブはログインノード上で直接実行されます。</translation>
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
    <message>
        <source>%1: The connection was lost. Trying again for a minute…</source>
        <translation>%1: 接続が切れました。1 分間再試行します…</translation>
    </message>
    <message>
        <source>Offline: these are the cached points of %1, from %2.</source>
        <translation>オフライン: これは %1 のキャッシュ済みの点です（%2 時点）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had not been read to the end.</source>
        <translation>
            <numerusform>%Ln 個のファイルは最後まで読み込まれていません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>A key cannot be part of the address. Put it in a storage profile.</source>
        <translation>キーはアドレスに含められません。ストレージプロファイルに入れてください。</translation>
    </message>
    <message>
        <source>It names no bucket. Write s3://BUCKET/PREFIX.</source>
        <translation>バケットが指定されていません。s3://BUCKET/PREFIX と書いてください。</translation>
    </message>
    <message>
        <source>A prefix cannot have “.” or “..” as a part.</source>
        <translation>プレフィックスの要素に「.」や「..」は使えません。</translation>
    </message>
    <message>
        <source>Only folders and files on this computer, on SSH hosts or in S3 buckets can be opened.</source>
        <translation>開けるのは、この PC、SSH ホスト、S3 バケットのフォルダーとファイルだけです。</translation>
    </message>
</context>
<context>
    <name>LogCache</name>
    <message>
        <source>Nothing is kept</source>
        <translation>保存しません</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The disk is full, so logs from hosts are not cached. They are read again at the next start.</source>
        <translation>ディスクがいっぱいのため、ホストのログはキャッシュされません。次回の起動時に読み込み直します。</translation>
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
        <translation>巻き戻り</translation>
    </message>
</context>
<context>
    <name>NodesCommand</name>
    <message>
        <source>Let Slurm stop busy nodes once their jobs have ended.</source>
        <translation>使用中のノードは、ジョブの終了後に Slurm に停止させます。</translation>
    </message>
    <message>
        <source>End these jobs if they are in the way, whoever they belong to.</source>
        <translation>これらのジョブが妨げになる場合、所有者にかかわらず終了します。</translation>
    </message>
    <message>
        <source>NODES is a whole number, 0 or more.</source>
        <translation>NODES は 0 以上の整数です。</translation>
    </message>
    <message>
        <source>Give either --after-jobs or --end-jobs.</source>
        <translation>--after-jobs と --end-jobs のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>--after-jobs needs a host whose scheduler is Slurm.</source>
        <translation>--after-jobs には、スケジューラーが Slurm のホストが必要です。</translation>
    </message>
    <message>
        <source>Nothing has changed, because of the jobs above. Add --after-jobs to let them finish first, or --end-jobs %1 to cancel them.</source>
        <translation>上記のジョブがあるため、何も変更していません。終了を待つには --after-jobs、キャンセルするには --end-jobs %1 を付けてください。</translation>
    </message>
    <message>
        <source>The machine was not stopped, because that would end whatever runs on it. Add --end-jobs %1 to stop it anyway.</source>
        <translation>実行中のものがすべて終了してしまうため、マシンを停止していません。それでも停止するには --end-jobs %1 を付けてください。</translation>
    </message>
    <message>
        <source>NODES may be 0, and is 0 or 1 for a single machine. If jobs are in the way, it names them and changes nothing.</source>
        <translation>NODES は 0 でもよく、単一のマシンでは 0 か 1 です。妨げになるジョブがあれば、それを示して何も変更しません。</translation>
    </message>
</context>
<context>
    <name>NotesFile</name>
    <message>
        <source>It is damaged at “%1”. It is left as it is, and changes are not saved.</source>
        <translation>「%1」の箇所が壊れています。ファイルはそのまま残し、変更は保存されません。</translation>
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
    <name>OutputLink</name>
    <message>
        <source>Choose the run’s output file</source>
        <translation>ランの出力ファイルを選択</translation>
    </message>
    <message>
        <source>Lin&amp;k to an output file…</source>
        <translation>出力ファイルにリンク(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>Parsing</name>
    <message>
        <source>A second document starts here. Keep one job in each file.</source>
        <translation>ここから 2 つ目のドキュメントが始まっています。1 ファイルに 1 ジョブにしてください。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep. Make it flatter.</source>
        <translation>ネストが %L1 階層を超えています。浅くしてください。</translation>
    </message>
    <message>
        <source>With its aliases written out, the file has more than %L1 nodes or 8 MiB of text. Make it smaller.</source>
        <translation>エイリアスを展開すると、ファイルが %L1 ノードまたは 8 MiB を超えます。小さくしてください。</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor, which makes a cycle. Write the value out.</source>
        <translation>このエイリアスは自身のアンカーの中にあり、循環しています。値を直接書いてください。</translation>
    </message>
    <message>
        <source>This line is not indented like its neighbours. Line it up with them.</source>
        <translation>この行のインデントが前後の行と合っていません。揃えてください。</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>揃える</translation>
    </message>
    <message>
        <source>No anchor above has this name. Set one with &amp;, or put the text in quotes.</source>
        <translation>この名前のアンカーは上にありません。&amp; で設定するか、文字列を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>In double quotes a backslash starts an escape. Double it, or use single quotes.</source>
        <translation>二重引用符の中ではバックスラッシュがエスケープになります。2 つ重ねるか、単一引用符を使ってください。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). If it is text, put all of it in quotes.</source>
        <translation>正しい YAML ではありません（%1）。文字列なら全体を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” is already set on line %2. Keep one of them.</source>
        <translation>「%1」は %2 行目ですでに設定されています。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>こちらを削除</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps, as in “&lt;&lt;: *base”.</source>
        <translation>「&lt;&lt;」には「&lt;&lt;: *base」のようにマップまたはマップのリストを指定します。</translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message>
        <source>Group runs by a pattern</source>
        <translation>パターンでランをグループ化</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Runs are grouped by what the parentheses capture in their names.</source>
        <translation>ラン名のうち、括弧でキャプチャした部分でグループ化します。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>At character %L1: %2</source>
        <translation>%L1 文字目: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will not be in a group.</source>
        <translation>
            <numerusform>%Ln 件のランはどのグループにも入りません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotCommand</name>
    <message>
        <source>No point has a place on this x axis.</source>
        <translation>この X 軸に描画できる点がありません。</translation>
    </message>
    <message>
        <source>No run is named “%1”. signalbox summary lists the names.</source>
        <translation>「%1」という名前のランはありません。名前は signalbox summary で確認できます。</translation>
    </message>
    <message>
        <source>No run falls into a group. signalbox summary --json lists names and hyperparameters.</source>
        <translation>グループに入るランがありません。名前とハイパーパラメータは signalbox summary --json で確認できます。</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --tag.</source>
        <translation>選んだランに --tag に一致するタグがありません。</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --right.</source>
        <translation>選んだランに --right に一致するタグがありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.</source>
        <translation>
            <numerusform>%Ln 個のタグが一致しますが、この図に入るのは %1 個までです。--tag を絞り込んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>フィルターの %L1 文字目: %2</translation>
    </message>
</context>
<context>
    <name>PlotOptions</name>
    <message>
        <source>Saves a figure with a panel for each tag, axis titles and a legend.</source>
        <translation>タグごとのパネル、軸ラベル、凡例のある図を保存します。</translation>
    </message>
    <message>
        <source>The tags in which this regular expression is found.</source>
        <translation>一部がこの正規表現に一致するタグを描画します。</translation>
    </message>
    <message>
        <source>Where to save it. The name ends in .pdf, .svg or .png.</source>
        <translation>保存先。拡張子は .pdf、.svg、.png のいずれかです。</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>名前の一部がこの正規表現に一致するランに限定します。</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, such as “lr &lt; 1e-3”.</source>
        <translation>「lr &lt; 1e-3」のようなフィルターに一致するランに限定します。</translation>
    </message>
    <message>
        <source>Draw all the tags in one panel.</source>
        <translation>すべてのタグを 1 つのパネルに描画します。</translation>
    </message>
    <message>
        <source>Overlay these tags too, on a second y axis.</source>
        <translation>これらのタグも第 2 Y 軸に重ねます。</translation>
    </message>
    <message>
        <source>The x axis. The default is step.</source>
        <translation>X 軸。既定は step です。</translation>
    </message>
    <message>
        <source>What the energy axis counts.</source>
        <translation>電力量の軸で集計する範囲。</translation>
    </message>
    <message>
        <source>Make the x axis logarithmic.</source>
        <translation>X 軸を対数にします。</translation>
    </message>
    <message>
        <source>Make the y axes logarithmic.</source>
        <translation>Y 軸を対数にします。</translation>
    </message>
    <message>
        <source>The ends of the x axis. Either may be left out.</source>
        <translation>X 軸の範囲。片方は省略できます。</translation>
    </message>
    <message>
        <source>The ends of the y axis.</source>
        <translation>Y 軸の範囲。</translation>
    </message>
    <message>
        <source>The ends of the second y axis.</source>
        <translation>第 2 Y 軸の範囲。</translation>
    </message>
    <message>
        <source>Fit the y axis to the middle 90% of the values.</source>
        <translation>Y 軸を値の中央 90% に合わせます。</translation>
    </message>
    <message>
        <source>The weight of the moving average. The default is 0.</source>
        <translation>移動平均の重み。既定は 0 です。</translation>
    </message>
    <message>
        <source>Draw runs that agree in these hyperparameters as one line.</source>
        <translation>これらのハイパーパラメータが同じランを 1 本の線にまとめます。</translation>
    </message>
    <message>
        <source>Group runs by what this regular expression captures in their names.</source>
        <translation>ラン名のうち、この正規表現でキャプチャした部分でグループ化します。</translation>
    </message>
    <message>
        <source>Group runs whose names differ only in the seed.</source>
        <translation>名前がシードだけ異なるランをグループ化します。</translation>
    </message>
    <message>
        <source>The line of a group. The default is mean.</source>
        <translation>グループの線。既定は mean です。</translation>
    </message>
    <message>
        <source>The band of a group. The default is deviation.</source>
        <translation>グループの帯。既定は deviation です。</translation>
    </message>
    <message>
        <source>Draw differences from the run with this name.</source>
        <translation>この名前のランとの差分を描画します。</translation>
    </message>
    <message>
        <source>In pixels, millimetres or inches. The default for one panel is 160x100mm.</source>
        <translation>ピクセル、ミリメートル、インチで指定します。既定は 1 パネルで 160x100mm です。</translation>
    </message>
    <message>
        <source>The resolution of a PNG. The default for millimetres and inches is 300.</source>
        <translation>PNG の解像度。ミリメートルとインチでは既定は 300 です。</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>図の上に付けるタイトル。</translation>
    </message>
    <message>
        <source>In place of the x axis’s own title.</source>
        <translation>X 軸のラベルを置き換えます。</translation>
    </message>
    <message>
        <source>In place of the y axis’s own title.</source>
        <translation>Y 軸のラベルを置き換えます。</translation>
    </message>
    <message>
        <source>The colours. The default is light.</source>
        <translation>配色。既定は light です。</translation>
    </message>
    <message>
        <source>Choose the tags with --tag RE.</source>
        <translation>--tag RE でタグを選んでください。</translation>
    </message>
    <message>
        <source>Give only one of --group-by, --group-pattern and --group-seeds.</source>
        <translation>--group-by、--group-pattern、--group-seeds のうち 1 つだけを指定してください。</translation>
    </message>
    <message>
        <source>Name the figure with -o FILE.pdf, FILE.svg or FILE.png.</source>
        <translation>-o FILE.pdf、FILE.svg、FILE.png のいずれかで図の名前を指定してください。</translation>
    </message>
    <message>
        <source>--dpi takes a number from 48 to 1200.</source>
        <translation>--dpi には 48 から 1200 の数値を指定してください。</translation>
    </message>
    <message>
        <source>--size takes a size such as 1200x800, 85x60mm or 3.3x2.4in.</source>
        <translation>--size には 1200x800、85x60mm、3.3x2.4in のようなサイズを指定してください。</translation>
    </message>
    <message>
        <source>Wall time cannot be logarithmic.</source>
        <translation>時刻の軸は対数にできません。</translation>
    </message>
    <message>
        <source>--smoothing takes a weight from 0 to %1.</source>
        <translation>--smoothing には 0 から %1 の重みを指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes MIN:MAX, with MIN below MAX, and both above 0 on a log axis.</source>
        <translation>--%1 には MIN:MAX を指定してください。MIN は MAX より小さく、対数軸ではどちらも 0 より大きい値にします。</translation>
    </message>
    <message>
        <source>In place of the second y axis’s own title.</source>
        <translation>第 2 Y 軸のラベルを置き換えます。</translation>
    </message>
    <message>
        <source>In place of the line that names the statistic and the smoothing.</source>
        <translation>統計量とスムージングを示す行を置き換えます。</translation>
    </message>
</context>
<context>
    <name>PowerBoardRows</name>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>%1 行目はセル数が %L2 で、ヘッダーの %L3 と異なるためスキップしました。</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its Time_elapsed is missing or goes back.</source>
        <translation>%1 行目は Time_elapsed がないか逆戻りしているため、スキップしました。</translation>
    </message>
    <message>
        <source>It has no header with the columns Sensor_Reading and Time_elapsed, as PowerBoard writes.</source>
        <translation>PowerBoard が書き出す Sensor_Reading 列と Time_elapsed 列のヘッダーがありません。</translation>
    </message>
</context>
<context>
    <name>PowerCommand</name>
    <message>
        <source>If they work, keep the BMC, the sensor and --sudo in the host’s profile.</source>
        <translation>動作したら BMC、センサー、--sudo をホストのプロファイルに保存します。</translation>
    </message>
    <message>
        <source>There is no such sensor.</source>
        <translation>そのようなセンサーはありません。</translation>
    </message>
    <message>
        <source>No such recording is running. See signalbox power list.</source>
        <translation>その記録は実行されていません。signalbox power list で確認してください。</translation>
    </message>
    <message>
        <source>Records power into a run’s folder.</source>
        <translation>ランのフォルダーに電力を記録します。</translation>
    </message>
    <message>
        <source>Say what to do about power.</source>
        <translation>電力に対する操作を指定してください。</translation>
    </message>
    <message>
        <source>Reads each power sensor once, and says why others cannot be read.</source>
        <translation>各電力センサーを一度読み取り、読めないものはその理由を示します。</translation>
    </message>
    <message>
        <source>Lists the recordings that are running on a host.</source>
        <translation>ホストで実行中の記録を一覧表示します。</translation>
    </message>
    <message>
        <source>Stops a recording.</source>
        <translation>記録を停止します。</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>読み取り値なし</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>記録対象</translation>
    </message>
</context>
<context>
    <name>PowerRecord</name>
    <message>
        <source>Records power into DIR as event files: for a time, around a command, or until interrupted.</source>
        <translation>DIR に電力をイベントファイルとして記録します。指定時間、コマンドの実行中、または中断されるまで記録します。</translation>
    </message>
    <message>
        <source>The run’s folder, on the host that is measured.</source>
        <translation>計測するホスト上の、ランのフォルダー。</translation>
    </message>
    <message>
        <source>The run’s GPUs, such as 0,1, or all or none. The default is all.</source>
        <translation>ランが使う GPU（0,1 など）、または all か none。既定は all です。</translation>
    </message>
    <message>
        <source>Seconds between samples. The default is 1.</source>
        <translation>サンプルの間隔（秒）。既定は 1 です。</translation>
    </message>
    <message>
        <source>Stop after this many seconds.</source>
        <translation>この秒数の後に停止します。</translation>
    </message>
    <message>
        <source>Print the recording’s id and leave it running. A BMC cannot be read that way.</source>
        <translation>記録の ID を表示し、実行したままにします。この方法では BMC は読めません。</translation>
    </message>
    <message>
        <source>Name the folder with -o DIR.</source>
        <translation>-o DIR でフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>--interval takes seconds from %1 to %2.</source>
        <translation>--interval には %1 から %2 の秒数を指定してください。</translation>
    </message>
    <message>
        <source>--duration takes a positive number of seconds.</source>
        <translation>--duration には正の秒数を指定してください。</translation>
    </message>
    <message>
        <source>-- takes a command, and goes with neither --duration nor --detach.</source>
        <translation>-- の後にはコマンドが必要で、--duration や --detach とは併用できません。</translation>
    </message>
    <message>
        <source>%1: There is no such program.</source>
        <translation>%1: そのようなプログラムはありません。</translation>
    </message>
    <message>
        <source>A BMC is read by this command, so --detach cannot record it.</source>
        <translation>BMC はこのコマンドが読み取るため、--detach では記録できません。</translation>
    </message>
    <message>
        <source>Recording into %1: %2</source>
        <translation>%1 に記録しています: %2</translation>
    </message>
    <message>
        <source>The recording %1 may still be running. See signalbox power stop.</source>
        <translation>記録 %1 はまだ実行中かもしれません。signalbox power stop を参照してください。</translation>
    </message>
</context>
<context>
    <name>PowerSurvey</name>
    <message>
        <source>IPMI: neither FreeIPMI’s tools nor ipmitool is installed. Install one, or name the BMC in the host’s profile.</source>
        <translation>IPMI: FreeIPMI のツールも ipmitool もありません。どちらかをインストールするか、ホストのプロファイルに BMC を指定してください。</translation>
    </message>
    <message>
        <source>IPMI: /dev/ipmi0 is missing or needs root. Load the module ipmi_devintf and allow sudo in the host’s profile, or name the BMC there.</source>
        <translation>IPMI: /dev/ipmi0 がないか、root 権限が必要です。ipmi_devintf モジュールを読み込んでプロファイルで sudo を許可するか、BMC を指定してください。</translation>
    </message>
    <message>
        <source>IPMI: the BMC gives neither DCMI power nor a sensor in watts. Switch on power monitoring in its settings.</source>
        <translation>IPMI: BMC は DCMI の電力もワット単位のセンサーも提供していません。BMC の設定で電力監視を有効にしてください。</translation>
    </message>
    <message>
        <source>GPUs: neither nvidia-smi nor rocm-smi is there. They come with the GPU’s driver.</source>
        <translation>GPU: nvidia-smi も rocm-smi もありません。これらは GPU ドライバーに付属します。</translation>
    </message>
    <message>
        <source>GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.</source>
        <translation>GPU: ドライバーが電力を返しません。nvidia-smi や rocm-smi にワット数が出るか確認してください。</translation>
    </message>
    <message>
        <source>RAPL: only root can read its counters. An administrator can allow it with: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</source>
        <translation>RAPL: カウンターは root しか読めません。管理者は次のコマンドで許可できます: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</translation>
    </message>
    <message>
        <source>RAPL: there are no counters in /sys/class/powercap. They need the module intel_rapl_msr, and virtual machines have none.</source>
        <translation>RAPL: /sys/class/powercap にカウンターがありません。intel_rapl_msr モジュールが必要で、仮想マシンでは使えません。</translation>
    </message>
    <message>
        <source>hwmon: its power meter cannot be read. Ask an administrator for read access to it in /sys/class/hwmon.</source>
        <translation>hwmon: 電力計を読み取れません。/sys/class/hwmon の読み取り権限を管理者に依頼してください。</translation>
    </message>
    <message>
        <source>hwmon: there is no power meter for the whole node. Some servers have one with the module acpi_power_meter.</source>
        <translation>hwmon: ノード全体の電力計がありません。一部のサーバーでは acpi_power_meter モジュールで使えます。</translation>
    </message>
    <message>
        <source>Its password is needed. Enter it when asked, or set SIGNALBOX_BMC_PASSWORD.</source>
        <translation>パスワードが必要です。プロンプトで入力するか、SIGNALBOX_BMC_PASSWORD を設定してください。</translation>
    </message>
    <message>
        <source>It has not answered yet, and is recorded as soon as it does.</source>
        <translation>まだ応答がありません。応答があり次第、記録を始めます。</translation>
    </message>
    <message>
        <source>IPMI: none of its sensors is known to measure the whole node. Pick one.</source>
        <translation>IPMI: ノード全体を測るとわかるセンサーがありません。1 つ選んでください。</translation>
    </message>
</context>
<context>
    <name>PowerTarget</name>
    <message>
        <source>A profile or an address. The default is this computer.</source>
        <translation>プロファイルまたはアドレス。既定はこの PC です。</translation>
    </message>
    <message>
        <source>The host’s BMC, which this computer reads over the LAN.</source>
        <translation>ホストの BMC。この PC が LAN 経由で読み取ります。</translation>
    </message>
    <message>
        <source>Its password comes from SIGNALBOX_BMC_PASSWORD, the keychain or a prompt.</source>
        <translation>パスワードは SIGNALBOX_BMC_PASSWORD、キーチェーン、または入力から取得します。</translation>
    </message>
    <message>
        <source>The sensor that stands for the whole node.</source>
        <translation>ノード全体を表すセンサー。</translation>
    </message>
    <message>
        <source>Run the host’s IPMI tools with sudo -n.</source>
        <translation>ホストの IPMI ツールを sudo -n で実行します。</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>An hourly price is a number, with a currency if you like, such as 2.50 USD.</source>
        <translation>時間単価は数値で、通貨も付けられます（例: 2.50 USD）。</translation>
    </message>
    <message>
        <source>The comma in this price could mark decimals or thousands. Use a point, or leave it out.</source>
        <translation>この価格のカンマは小数点とも桁区切りとも読めます。ピリオドを使うか、省いてください。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>「%1」にする</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>エラー %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>警告 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>情報 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Give the host’s address.</source>
        <translation>ホストのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>A name has 1 to 64 characters, starts with a letter or a digit, and has no colon or slash.</source>
        <translation>名前は 1〜64 文字で、文字か数字で始め、コロンとスラッシュは使えません。</translation>
    </message>
    <message>
        <source>A BMC’s address is host or host:port.</source>
        <translation>BMC のアドレスは host または host:port です。</translation>
    </message>
    <message>
        <source>Give only the names of secret variables, such as HF_TOKEN. Their values are asked for.</source>
        <translation>シークレット変数は HF_TOKEN のように名前だけを指定してください。値は後で入力します。</translation>
    </message>
    <message>
        <source>Start and stop commands are for a single remote machine without a scheduler.</source>
        <translation>起動・停止コマンドは、スケジューラーのない単一のリモートマシン用です。</translation>
    </message>
    <message>
        <source>Give both a start and a stop command, or neither.</source>
        <translation>起動コマンドと停止コマンドは、両方指定するか、どちらも指定しないでください。</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is already a host with this name.</source>
        <translation>この名前のホストはすでにあります。</translation>
    </message>
    <message>
        <source>This computer cannot be removed.</source>
        <translation>この PC は削除できません。</translation>
    </message>
    <message>
        <source>There is no host with this name. See signalbox host list.</source>
        <translation>この名前のホストはありません。signalbox host list で確認してください。</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The project has more than %L1 files and folders. Add its data to “ignores”.</source>
        <translation>プロジェクトのファイルとフォルダーが %L1 個を超えています。データを「ignores」に追加してください。</translation>
    </message>
</context>
<context>
    <name>Prospect</name>
    <message>
        <source>this computer</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>The host has no rclone, so it cannot mount the bucket.</source>
        <translation>ホストに rclone がないため、バケットをマウントできません。</translation>
    </message>
    <message>
        <source>The host has no usable FUSE (fusermount and /dev/fuse), so it cannot mount the bucket.</source>
        <translation>ホストに使用できる FUSE（fusermount と /dev/fuse）がないため、バケットをマウントできません。</translation>
    </message>
    <message>
        <source>Docker cannot read a mount unless the host’s /etc/fuse.conf has user_allow_other.</source>
        <translation>ホストの /etc/fuse.conf に user_allow_other がないと、Docker はマウントを読み取れません。</translation>
    </message>
    <message>
        <source>The host already reaches it, so a copy would only take space.</source>
        <translation>ホストからすでに参照できるため、コピーは容量を使うだけです。</translation>
    </message>
    <message>
        <source>The host has a copy.</source>
        <translation>ホストにコピーがあります。</translation>
    </message>
    <message>
        <source>It is on another machine. If it cannot fit, move it to a bucket and tier it.</source>
        <translation>別のマシンにあります。収まらない場合は、バケットに移動して階層化してください。</translation>
    </message>
    <message>
        <source>It is on another machine, and later jobs can use the same copy.</source>
        <translation>別のマシンにあり、後のジョブも同じコピーを使えます。</translation>
    </message>
    <message>
        <source>A copy would take more than half of the %1 that the cache has room for.</source>
        <translation>コピーはキャッシュの空き %1 の半分以上を使います。</translation>
    </message>
    <message>
        <source>It fits easily, and a copy reads faster than a bucket.</source>
        <translation>十分に収まり、コピーはバケットより速く読めます。</translation>
    </message>
    <message>
        <source>The dataset %1 cannot be tiered. %2 Stage it as “copy” instead.</source>
        <translation>データセット %1 は階層化できません。%2 代わりに「copy」で配置してください。</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>データセット %1 のフォルダーは存在しません: %2</translation>
    </message>
    <message>
        <source>The host does not reach the dataset %1 at %2. Stage it as “copy” instead.</source>
        <translation>ホストから %2 のデータセット %1 を参照できません。代わりに「copy」で配置してください。</translation>
    </message>
    <message>
        <source>The job gets a clone by reflink, which takes no space until it is changed.</source>
        <translation>ジョブには reflink によるクローンが渡されます。変更されるまで容量を使いません。</translation>
    </message>
    <message>
        <source>The job gets a full copy to change, since the file system makes no reflinks here.</source>
        <translation>ここではファイルシステムが reflink を作れないため、ジョブには変更可能な完全なコピーが渡されます。</translation>
    </message>
    <message>
        <source>Files are fetched when first read, into a cache of at most %1.</source>
        <translation>ファイルは初回の読み取り時に、最大 %1 のキャッシュに取得されます。</translation>
    </message>
    <message>
        <source>Already there. Nothing to send.</source>
        <translation>すでにあります。送信は不要です。</translation>
    </message>
    <message>
        <source>%1 to send. The rest is already there.</source>
        <translation>%1 を送信します。残りはすでにあります。</translation>
    </message>
    <message>
        <source>%1 to send.</source>
        <translation>%1 を送信します。</translation>
    </message>
    <message>
        <source>To make room, these leave the cache: %1.</source>
        <translation>空きを作るため、次のものがキャッシュから削除されます: %1。</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>%1 超</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>%1 free on %2</source>
        <translation>%2 の空き %1</translation>
    </message>
    <message>
        <source>%1 in a bucket</source>
        <translation>バケットに %1</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>この PC に %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 に %1</translation>
    </message>
    <message>
        <source>Recommended: %1. %2</source>
        <translation>推奨: %1。%2</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>%1 W</source>
        <translation>%1&#xa0;W</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1&#xa0;kWh</translation>
    </message>
    <message>
        <source>%1 Wh</source>
        <translation>%1&#xa0;Wh</translation>
    </message>
    <message>
        <source>%1 kJ</source>
        <translation>%1&#xa0;kJ</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1&#xa0;J</translation>
    </message>
    <message>
        <source>%1%2</source>
        <comment>a currency sign and an amount</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1&#xa0;kg</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1&#xa0;g</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>%1 has a key that this computer has not seen before. Trust it only if the fingerprint is the one that the host’s administrator gives.</source>
        <translation>%1 の鍵は、この PC では初めてのものです。フィンガープリントがホストの管理者の示すものと一致する場合にだけ信頼してください。</translation>
    </message>
    <message>
        <source>That was refused. Enter the password for %1 again.</source>
        <translation>拒否されました。%1 のパスワードをもう一度入力してください。</translation>
    </message>
    <message>
        <source>Enter the password for %1.</source>
        <translation>%1 のパスワードを入力してください。</translation>
    </message>
    <message>
        <source>That was wrong. Enter the passphrase for the key %1 again.</source>
        <translation>パスフレーズが違います。鍵 %1 のパスフレーズをもう一度入力してください。</translation>
    </message>
    <message>
        <source>Enter the passphrase for the key %1.</source>
        <translation>鍵 %1 のパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>That was refused. %1 asks again:</source>
        <translation>拒否されました。%1 からの再確認:</translation>
    </message>
    <message>
        <source>%1 asks:</source>
        <translation>%1 からの確認:</translation>
    </message>
    <message>
        <source>Signalbox is connecting to %1.</source>
        <translation>Signalbox は %1 に接続しようとしています。</translation>
    </message>
    <message>
        <source>Enter the value of %1 for jobs on %2.</source>
        <translation>%2 のジョブで使う %1 の値を入力してください。</translation>
    </message>
    <message>
        <source>That was refused. Enter the secret of the key %1 for the storage profile %2 again.</source>
        <translation>拒否されました。ストレージプロファイル %2 のキー %1 のシークレットをもう一度入力してください。</translation>
    </message>
    <message>
        <source>Enter the secret of the key %1 for the storage profile %2.</source>
        <translation>ストレージプロファイル %2 のキー %1 のシークレットを入力してください。</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded.</source>
        <translation>BMC を記録中です。Signalbox を終了すると BMC の記録は止まります。他のセンサーの記録は続きます。</translation>
    </message>
    <message>
        <source>A job is being launched, and may not start if Signalbox quits now.</source>
        <translation>ジョブを投入中です。今 Signalbox を終了すると、開始されない可能性があります。</translation>
    </message>
    <message>
        <source>Files are being copied, and that stops if Signalbox quits.</source>
        <translation>ファイルをコピー中です。Signalbox を終了すると中断されます。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>Rclone</name>
    <message>
        <source>S3 needs rclone, which is not installed on this computer. Install the package rclone.</source>
        <translation>S3 には rclone が必要ですが、この PC にありません。rclone パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>%1 refused the service credentials.</source>
        <translation>%1 がサービス認証情報を拒否しました。</translation>
    </message>
    <message>
        <source>%1 refused the secret of the key %2.</source>
        <translation>%1 がキー %2 のシークレットを拒否しました。</translation>
    </message>
    <message>
        <source>%1 does not know the key, or it has expired.</source>
        <translation>%1 はこのキーを認識しないか、キーの期限が切れています。</translation>
    </message>
    <message>
        <source>The machine has no service credentials: no AWS variables, ~/.aws/credentials or role.</source>
        <translation>マシンにサービス認証情報がありません: AWS の変数、~/.aws/credentials、ロールのいずれもありません。</translation>
    </message>
    <message>
        <source>%1 refused the request, because the clocks differ too much.</source>
        <translation>時計のずれが大きすぎるため、%1 がリクエストを拒否しました。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted. SSL_CERT_FILE can name its authority.</source>
        <translation>%1 の証明書は信頼されていません。認証局は SSL_CERT_FILE で指定できます。</translation>
    </message>
    <message>
        <source>%1 does not use TLS. Start the endpoint with http://.</source>
        <translation>%1 は TLS を使っていません。エンドポイントを http:// で始めてください。</translation>
    </message>
    <message>
        <source>%1 does not allow these credentials to do that.</source>
        <translation>%1 はこの認証情報でのその操作を許可していません。</translation>
    </message>
    <message>
        <source>Another account already has a bucket of that name.</source>
        <translation>その名前のバケットは別のアカウントがすでに持っています。</translation>
    </message>
    <message>
        <source>The bucket is in another region than the one that is set.</source>
        <translation>バケットは設定とは別のリージョンにあります。</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>%1 にそのバケットはありません。</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 が接続を拒否しました。</translation>
    </message>
    <message>
        <source>The name of %1 cannot be found.</source>
        <translation>%1 の名前を解決できません。</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 が応答しません。</translation>
    </message>
    <message>
        <source>rclone failed: %1</source>
        <translation>rclone が失敗しました: %1</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>There is no such sensor. See signalbox power sensors.</source>
        <translation>そのようなセンサーはありません。signalbox power sensors で確認してください。</translation>
    </message>
    <message>
        <source>There is no usable source of power readings, so nothing was started.</source>
        <translation>使える電力の計測元がないため、何も開始していません。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Set the image to “none” to run on the host itself.</source>
        <translation>ホスト上で直接実行するには、イメージを「none」にしてください。</translation>
    </message>
    <message>
        <source>Choose a runtime in the host’s profile (it has %1), or set the image to “none” to run on the host itself.</source>
        <translation>ホストのプロファイルでランタイムを選ぶ（%1 があります）か、イメージを「none」にしてホスト上で直接実行してください。</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>ジョブ %1 はありません。</translation>
    </message>
    <message>
        <source>The record of the job %1 is damaged: %2</source>
        <translation>ジョブ %1 の記録が壊れています: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox launched the job %1, so this one leaves it alone.</source>
        <translation>ジョブ %1 はより新しい Signalbox で投入されたため、このバージョンでは操作しません。</translation>
    </message>
    <message>
        <source>The job %1 has not ended. Cancel it first.</source>
        <translation>ジョブ %1 は終了していません。先にキャンセルしてください。</translation>
    </message>
    <message>
        <source>The job %1 ran with the scheduler “%2”, which the host’s profile no longer has.</source>
        <translation>ジョブ %1 はスケジューラー「%2」で実行されましたが、ホストのプロファイルの設定は変わっています。</translation>
    </message>
    <message>
        <source>Part of the upload has gone missing on the host. Launch again.</source>
        <translation>アップロードの一部がホスト上でなくなりました。もう一度投入してください。</translation>
    </message>
    <message>
        <source>The project could not be unpacked: %1</source>
        <translation>プロジェクトを展開できませんでした: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>「%1」は変数名にできません。</translation>
    </message>
    <message>
        <source>The value of “%1” cannot be used.</source>
        <translation>「%1」の値は使用できません。</translation>
    </message>
    <message>
        <source>The profile’s set-up lines failed with exit code %1: %2</source>
        <translation>プロファイルのセットアップ行が終了コード %1 で失敗しました: %2</translation>
    </message>
    <message>
        <source>Slurm’s %1 was not found. Load it in the profile’s set-up lines, or choose no scheduler.</source>
        <translation>Slurm の %1 が見つかりません。プロファイルのセットアップ行で読み込むか、スケジューラーをなしにしてください。</translation>
    </message>
    <message>
        <source>Slurm’s %1 failed: %2</source>
        <translation>Slurm の %1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm がジョブを拒否しました: %1</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”. It has %2.</source>
        <translation>クラスターにパーティション「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>The job has no handler, command or config file to run.</source>
        <translation>ジョブに実行するハンドラー、コマンド、設定ファイルがありません。</translation>
    </message>
    <message>
        <source>A quote in “%1” is not closed.</source>
        <translation>「%1」の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>The path %1 uses the variable %2, which is not set.</source>
        <translation>パス %1 は、設定されていない変数 %2 を使っています。</translation>
    </message>
    <message>
        <source>The job uses %1. Give the host’s profile a shared folder for it.</source>
        <translation>ジョブは %1 を使います。ホストのプロファイルに共有フォルダーを設定してください。</translation>
    </message>
    <message>
        <source>The work folder %1 cannot be written to.</source>
        <translation>作業フォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>The shared folder %1 does not exist.</source>
        <translation>共有フォルダー %1 は存在しません。</translation>
    </message>
    <message>
        <source>The config file %1 does not exist.</source>
        <translation>設定ファイル %1 は存在しません。</translation>
    </message>
    <message>
        <source>The image %1 does not exist.</source>
        <translation>イメージ %1 は存在しません。</translation>
    </message>
    <message>
        <source>A container cannot mount %1, because its path has a colon or a comma.</source>
        <translation>パスにコロンまたはカンマがあるため、コンテナは %1 をマウントできません。</translation>
    </message>
    <message>
        <source>The input folder %1 does not exist: %2</source>
        <translation>入力フォルダー %1 は存在しません: %2</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>データセット %1 のフォルダーは存在しません: %2</translation>
    </message>
    <message>
        <source>The output folder %1 cannot be written to.</source>
        <translation>出力フォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>Nodes: the job asks for %1, and the cluster has %2.</source>
        <translation>ノード数: ジョブの要求は %1 ですが、クラスターには %2 しかありません。</translation>
    </message>
    <message>
        <source>GPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>ノードあたりの GPU: ジョブの要求は %1 ですが、ホストの GPU は %2 です。</translation>
    </message>
    <message>
        <source>CPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>ノードあたりの CPU: ジョブの要求は %1 ですが、ホストには %2 しかありません。</translation>
    </message>
    <message>
        <source>Memory per node: the job asks for %1, and the host has %2.</source>
        <translation>ノードあたりのメモリ: ジョブの要求は %1 ですが、ホストには %2 しかありません。</translation>
    </message>
    <message>
        <source>More than one node needs a host whose scheduler is Slurm.</source>
        <translation>複数のノードを使うには、スケジューラーが Slurm のホストが必要です。</translation>
    </message>
    <message>
        <source>The job needs %1 in %2, and only %3 is free.</source>
        <translation>ジョブには %2 に %1 必要ですが、空きは %3 しかありません。</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime, and the host’s profile has none.</source>
        <translation>イメージ %1 にはコンテナランタイムが必要ですが、ホストのプロファイルにありません。</translation>
    </message>
    <message>
        <source>The container runtime %1 was not found.</source>
        <translation>コンテナランタイム %1 が見つかりません。</translation>
    </message>
    <message>
        <source>Jobs need python3, version 3.6 or later, and the host has none on its PATH.</source>
        <translation>ジョブには python3（3.6 以降）が必要ですが、ホストの PATH にありません。</translation>
    </message>
    <message>
        <source>The toolkit %1 needs %2, which was not found. Use an image, or load it in the profile’s set-up lines.</source>
        <translation>ツールキット %1 に必要な %2 が見つかりません。イメージを使うか、プロファイルのセットアップ行で読み込んでください。</translation>
    </message>
    <message>
        <source>The host could not do it: %1</source>
        <translation>ホストで実行できませんでした: %1</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 は読み取り中に変更されました。書き込みが終わってから再試行してください。</translation>
    </message>
    <message>
        <source>What arrived of the dataset %1 differs from what was sent.</source>
        <translation>データセット %1 の届いた内容が、送信した内容と異なります。</translation>
    </message>
    <message>
        <source>Another copy of the dataset %1 got in the way. Try again.</source>
        <translation>データセット %1 の別のコピーと競合しました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>There are no objects below s3://%1.</source>
        <translation>s3://%1 の下にオブジェクトがありません。</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere. Mend it or remove it.</source>
        <translation>リンク %1 の参照先がありません。修正するか削除してください。</translation>
    </message>
    <message>
        <source>The object “%1” cannot be a file in a folder.</source>
        <translation>オブジェクト「%1」はフォルダー内のファイルにできません。</translation>
    </message>
    <message>
        <source>rclone was not found. Install it, or load it in the profile’s set-up lines.</source>
        <translation>rclone が見つかりません。インストールするか、プロファイルのセットアップ行で読み込んでください。</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2 in %3, and only %4 can be freed.</source>
        <translation>データセット %1 には %3 に %2 必要ですが、確保できるのは %4 だけです。</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2. The cache’s cap is %3, of which jobs hold %4. Raise the cap.</source>
        <translation>データセット %1 には %2 必要です。キャッシュの上限は %3 で、そのうち %4 をジョブが使用中です。上限を上げてください。</translation>
    </message>
    <message>
        <source>%1 is damaged. Mend it or delete it.</source>
        <translation>%1 は壊れています。修正するか削除してください。</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote %1, so this one leaves the cache alone.</source>
        <translation>%1 はより新しい Signalbox が書いたため、このバージョンではキャッシュを操作しません。</translation>
    </message>
    <message>
        <source>The cache has no copy of %1.</source>
        <translation>キャッシュに %1 のコピーはありません。</translation>
    </message>
    <message>
        <source>The copy of %1 is being made, or is kept for a launch.</source>
        <translation>%1 のコピーは作成中か、投入のために保持されています。</translation>
    </message>
    <message>
        <source>Jobs that have not ended use the dataset: %1.</source>
        <translation>終了していないジョブがデータセットを使っています: %1。</translation>
    </message>
    <message>
        <source>%1 holds the home folder or the work folder, so it is not moved.</source>
        <translation>%1 はホームフォルダーまたは作業フォルダーを含むため、移動しません。</translation>
    </message>
    <message>
        <source>The dataset %1 shares files with it, so it is not moved.</source>
        <translation>データセット %1 とファイルを共有しているため、移動しません。</translation>
    </message>
    <message>
        <source>A bucket cannot keep %1, which is a link or a special file, or has a name that is not plain text.</source>
        <translation>%1 はリンクか特殊ファイルであるか、名前が通常のテキストでないため、バケットに保存できません。</translation>
    </message>
    <message>
        <source>%1 holds no files.</source>
        <translation>%1 にファイルがありません。</translation>
    </message>
    <message>
        <source>That place in the bucket holds other files, such as %1. Choose an empty one.</source>
        <translation>バケットのその場所には %1 など他のファイルがあります。空の場所を選んでください。</translation>
    </message>
    <message>
        <source>%1 in the bucket differs from the file, so nothing was deleted.</source>
        <translation>バケット内の %1 がファイルと異なるため、何も削除していません。</translation>
    </message>
    <message>
        <source>%1 may be the bucket itself under another name, so it is not moved. Register the bucket’s address instead.</source>
        <translation>%1 は別名で見えているバケット自体の可能性があるため、移動しません。代わりにバケットのアドレスを登録してください。</translation>
    </message>
</context>
<context>
    <name>RowCollector</name>
    <message>
        <source>it is nested more than %L1 levels deep</source>
        <translation>ネストが %L1 階層を超えています</translation>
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
    <message>
        <source>a value is longer than the limit of %L1 MiB</source>
        <translation>値が上限の %L1&#xa0;MiB を超えています</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>Only the runs that this filter keeps, as in the window.</source>
        <translation>ウィンドウと同じフィルターで、一致するランに限定します。</translation>
    </message>
    <message>
        <source>Print the table of the Runs page as CSV.</source>
        <translation>「ラン」ページの表を CSV で出力します。</translation>
    </message>
    <message>
        <source>A column of that table: last(TAG), min(TAG) or max(TAG). It may be repeated.</source>
        <translation>その表の列: last(TAG)、min(TAG)、max(TAG)。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Leave out the columns that are the same for all runs.</source>
        <translation>すべてのランで値が同じ列を省きます。</translation>
    </message>
    <message>
        <source>Give --csv or --json, not both.</source>
        <translation>--csv と --json は同時に指定できません。</translation>
    </message>
    <message>
        <source>--metric and --differing need --csv.</source>
        <translation>--metric と --differing には --csv が必要です。</translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>フィルターの %L1 文字目: %2</translation>
    </message>
    <message>
        <source>No run has the tag “%1”.</source>
        <translation>タグ「%1」を持つランはありません。</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>最終更新</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>電力量</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>スター</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>%1 (last)</source>
        <translation>%1（最終）</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1（最小）</translation>
    </message>
    <message>
        <source>%1 (highest)</source>
        <translation>%1（最大）</translation>
    </message>
</context>
<context>
    <name>RunFilter</name>
    <message>
        <source>No name has this text, and it is not a regular expression: %1.</source>
        <translation>この文字列を含む名前はなく、正しい正規表現でもありません: %1。</translation>
    </message>
    <message>
        <source>“%1” may be “%2” or “%3”. Type the whole name.</source>
        <translation>「%1」は「%2」とも「%3」とも取れます。完全な名前を入力してください。</translation>
    </message>
    <message>
        <source>No run has “%1”. Did you mean “%2”?</source>
        <translation>「%1」を持つランはありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>No run has “%1”.</source>
        <translation>「%1」を持つランはありません。</translation>
    </message>
    <message>
        <source>No run has “%1” in its name. For a condition, go on as in “%2”.</source>
        <translation>名前に「%1」を含むランはありません。条件にするには「%2」のように続けてください。</translation>
    </message>
</context>
<context>
    <name>RunPlotScene</name>
    <message>
        <source>Choose a metric.</source>
        <translation>メトリクスを選んでください。</translation>
    </message>
    <message>
        <source>These runs differ in no hyperparameter.</source>
        <translation>これらのランのハイパーパラメータはすべて同じです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) without these values are left out.</source>
        <translation>
            <numerusform>値のない %Ln 件のランは除外しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>No shown run has these values.</source>
        <translation>表示中のランにこれらの値はありません。</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln more hyperparameter(s). Hide columns to make room.</source>
        <translation>
            <numerusform>残り %Ln 個のハイパーパラメータは収まりません。表示するには他の列を非表示にしてください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunState</name>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>発散</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>Scaler</name>
    <message>
        <source>This host cannot be scaled. Its profile needs Slurm as its scheduler, or a start and a stop command.</source>
        <translation>このホストはスケールできません。プロファイルにスケジューラーとして Slurm、または起動・停止コマンドが必要です。</translation>
    </message>
    <message>
        <source>A single machine scales to 0 or 1.</source>
        <translation>単一のマシンは 0 か 1 にスケールします。</translation>
    </message>
    <message>
        <source>Slurm lets only its administrators switch nodes on and off, and %1 is not one. Nothing has changed. Ask an administrator to do it, or for that role, which gives control of the whole cluster: sacctmgr modify user %1 set adminlevel=admin. Without it, nodes still start for your jobs and stop when idle.</source>
        <translation>Slurm でノードをオン・オフできるのは管理者だけで、%1 は管理者ではありません。何も変更していません。管理者に操作を依頼するか、クラスター全体を制御できるその権限を依頼してください: sacctmgr modify user %1 set adminlevel=admin。権限がなくても、ノードはジョブのために起動し、アイドルになると停止します。</translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster. Ask an administrator to set ResumeProgram, SuspendProgram and SuspendTime in slurm.conf.</source>
        <translation>このクラスターには Slurm の省電力機能の対象ノードがありません。slurm.conf に ResumeProgram、SuspendProgram、SuspendTime を設定するよう管理者に依頼してください。</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln node(s) can be on just now.</source>
        <translation>
            <numerusform>現在オンにできるのは最大 %Ln ノードです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) must finish powering down before starting again.</source>
        <translation>
            <numerusform>%Ln ノードは、停止が完了してからでないと再起動できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The start command succeeded, so the machine may be on and cost money, but it cannot be reached: %1</source>
        <translation>起動コマンドは成功したため、マシンはオンで費用が発生している可能性がありますが、接続できません: %1</translation>
    </message>
    <message>
        <source>The start command failed with exit code %1: %2</source>
        <translation>起動コマンドが終了コード %1 で失敗しました: %2</translation>
    </message>
    <message>
        <source>The stop command failed with exit code %1, so the machine may still be on: %2</source>
        <translation>停止コマンドが終了コード %1 で失敗したため、マシンはまだオンの可能性があります: %2</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>出力はありませんでした。</translation>
    </message>
    <message>
        <source>This looks like a missing permission. Check which cloud account this computer is logged in to, and ask its administrator for the right to start and stop this machine.</source>
        <translation>権限が不足しているようです。この PC がログインしているクラウドアカウントを確認し、このマシンを起動・停止する権限を管理者に依頼してください。</translation>
    </message>
</context>
<context>
    <name>Scope</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU packages</source>
        <translation>CPU パッケージ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>ノード全体</translation>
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
    <message>
        <source>The page to show: metrics, runs, power, config, jobs, data, alerts, or hosts, which connects to every saved host.</source>
        <translation>表示するページ: metrics、runs、power、config、jobs、data、alerts、hosts。hosts は保存済みのすべてのホストに接続します。</translation>
    </message>
    <message>
        <source>Show one of your named views.</source>
        <translation>保存したビューを表示します。</translation>
    </message>
    <message>
        <source>This view names other computers. Open it in the window, which asks before it connects.</source>
        <translation>このビューには他のマシンが含まれます。ウィンドウで開いてください。接続の前に確認します。</translation>
    </message>
</context>
<context>
    <name>SecretInput</name>
    <message>
        <source>No value was given.</source>
        <translation>値が指定されていません。</translation>
    </message>
    <message>
        <source>A secret has at most %L1 KiB.</source>
        <translation>シークレットは最大 %L1&#xa0;KiB です。</translation>
    </message>
</context>
<context>
    <name>SecretVariables</name>
    <message>
        <source>The secret variable %1 has no value. Store one with “signalbox host secret”, or set it in the environment.</source>
        <translation>シークレット変数 %1 に値がありません。「signalbox host secret」で保存するか、環境変数に設定してください。</translation>
    </message>
    <message>
        <source>There is no keychain to keep it in. Set it in the environment, or enter it at each launch.</source>
        <translation>保存できるキーチェーンがありません。環境変数に設定するか、投入のたびに入力してください。</translation>
    </message>
</context>
<context>
    <name>SftpLane</name>
    <message>
        <source>This account has only SFTP, and cannot run commands.</source>
        <translation>このアカウントは SFTP 専用で、コマンドは実行できません。</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln&#xa0;バイト</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1&#xa0;KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1&#xa0;TiB</translation>
    </message>
    <message>
        <source>%1 PiB</source>
        <translation>%1&#xa0;PiB</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>This is a full-width colon. Write “:” and a space.</source>
        <translation>全角のコロンです。半角の「:」とスペースを書いてください。</translation>
    </message>
    <message>
        <source>Use “: ”</source>
        <translation>「: 」にする</translation>
    </message>
    <message>
        <source>A space is missing after this colon. Write “key: value”.</source>
        <translation>このコロンの後にスペースがありません。「キー: 値」と書いてください。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>スペースを追加</translation>
    </message>
    <message>
        <source>YAML does not allow the invisible character U+%1. Remove it.</source>
        <translation>YAML では不可視文字 U+%1 は使えません。削除してください。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This is a full-width space, which YAML reads as text. Write an ordinary space.</source>
        <translation>全角スペースです。YAML では文字として扱われます。半角スペースにしてください。</translation>
    </message>
    <message>
        <source>This is a no-break space, which YAML reads as text. Write an ordinary space.</source>
        <translation>ノーブレークスペースです。YAML では文字として扱われます。通常の半角スペースにしてください。</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>半角スペースにする</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation. Indent with spaces.</source>
        <translation>YAML ではインデントにタブを使えません。スペースでインデントしてください。</translation>
    </message>
    <message>
        <source>Use spaces</source>
        <translation>スペースにする</translation>
    </message>
    <message>
        <source>This line is no entry. Write it as “key: value”.</source>
        <translation>この行は項目になっていません。「キー: 値」の形で書いてください。</translation>
    </message>
    <message>
        <source>This %1 is never closed. End the value with %2.</source>
        <translation>この %1 が閉じられていません。値の末尾に %2 を付けてください。</translation>
    </message>
    <message>
        <source>YAML gives a meaning to a character in this text. Put it in quotes.</source>
        <translation>この文字列には YAML で特別な意味を持つ文字があります。引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>引用符で囲む</translation>
    </message>
    <message>
        <source>Remove the fences</source>
        <translation>フェンスを削除</translation>
    </message>
    <message>
        <source>This is a Markdown fence, and no part of YAML. Remove it.</source>
        <translation>これは Markdown のコードフェンスで、YAML の一部ではありません。削除してください。</translation>
    </message>
</context>
<context>
    <name>SmallFile</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not an ordinary file.</source>
        <translation>通常のファイルではなく、パイプまたはデバイスです。</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The dataset %1 (“%2”) is not registered, so the job gets its id but no folder.</source>
        <translation>データセット %1（「%2」）は未登録のため、ジョブには ID だけが渡され、フォルダーは渡されません。</translation>
    </message>
    <message>
        <source>%1: only its id, %2</source>
        <translation>%1: ID のみ（%2）</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>The copy that the job used is no longer in the cache as it was, and cannot be made again. Relaunch the job to use the dataset as it is now.</source>
        <translation>ジョブが使ったコピーは元の状態でキャッシュに残っておらず、作り直せません。現在のデータセットを使うには、ジョブを再投入してください。</translation>
    </message>
</context>
<context>
    <name>StorageAccess</name>
    <message>
        <source>There is no storage profile. Add one on the Data page or with “signalbox storage add”, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>ストレージプロファイルがありません。「データ」ページか「signalbox storage add」で追加するか、AWS_ACCESS_KEY_ID と AWS_SECRET_ACCESS_KEY を設定してください。</translation>
    </message>
    <message>
        <source>Several storage profiles could serve it. Choose the bucket in just one, or write s3://PROFILE@%1.</source>
        <translation>該当するストレージプロファイルが複数あります。1 つだけでバケットを選択するか、s3://PROFILE@%1 と書いてください。</translation>
    </message>
    <message>
        <source>The bucket is marked read-only, so nothing is written to it.</source>
        <translation>バケットは読み取り専用に設定されているため、何も書き込みません。</translation>
    </message>
    <message>
        <source>AWS_ACCESS_KEY_ID is set, but AWS_SECRET_ACCESS_KEY is not.</source>
        <translation>AWS_ACCESS_KEY_ID は設定されていますが、AWS_SECRET_ACCESS_KEY がありません。</translation>
    </message>
    <message>
        <source>The secret of the key %1 is not known. Give it on the Data page or with “signalbox storage secret %2”.</source>
        <translation>キー %1 のシークレットが不明です。「データ」ページか「signalbox storage secret %2」で指定してください。</translation>
    </message>
    <message>
        <source>There is no keychain to keep the secret in.</source>
        <translation>シークレットを保存できるキーチェーンがありません。</translation>
    </message>
</context>
<context>
    <name>StorageCommand</name>
    <message>
        <source>Forget the secret.</source>
        <translation>シークレットを削除します。</translation>
    </message>
    <message>
        <source>It uses service credentials, not a key.</source>
        <translation>キーではなくサービス認証情報を使っています。</translation>
    </message>
    <message>
        <source>service credentials</source>
        <translation>サービス認証情報</translation>
    </message>
    <message>
        <source>Never write to the bucket.</source>
        <translation>バケットに一切書き込みません。</translation>
    </message>
    <message>
        <source>Take that mark off.</source>
        <translation>その設定を解除します。</translation>
    </message>
    <message>
        <source>Take the bucket out of the profile. Its objects stay.</source>
        <translation>バケットをプロファイルから外します。オブジェクトは残ります。</translation>
    </message>
    <message>
        <source>Give only one of --read-only, --writable and --remove.</source>
        <translation>--read-only、--writable、--remove のうち 1 つだけを指定してください。</translation>
    </message>
    <message>
        <source>Say what to do with storage.</source>
        <translation>ストレージに対する操作を指定してください。</translation>
    </message>
    <message>
        <source>Saves a profile of an S3 service.</source>
        <translation>S3 サービスのプロファイルを保存します。</translation>
    </message>
    <message>
        <source>Changes a storage profile.</source>
        <translation>ストレージプロファイルを変更します。</translation>
    </message>
    <message>
        <source>Keeps the secret of a profile’s key in the keychain, from standard input.</source>
        <translation>プロファイルのキーのシークレットを標準入力から読み取り、キーチェーンに保存します。</translation>
    </message>
    <message>
        <source>Lists the storage profiles, without connecting.</source>
        <translation>接続せずにストレージプロファイルを一覧表示します。</translation>
    </message>
    <message>
        <source>Lists a profile’s buckets.</source>
        <translation>プロファイルのバケットを一覧表示します。</translation>
    </message>
    <message>
        <source>Creates a bucket, and chooses it.</source>
        <translation>バケットを作成して選択します。</translation>
    </message>
    <message>
        <source>Makes a profile serve a bucket’s s3:// addresses, or marks it read-only.</source>
        <translation>バケットの s3:// アドレスに使うプロファイルを指定するか、バケットを読み取り専用にします。</translation>
    </message>
    <message>
        <source>Removes a profile and its secret. Nothing in the service changes.</source>
        <translation>プロファイルとそのシークレットを削除します。サービス側は何も変わりません。</translation>
    </message>
    <message>
        <source>The service’s address. Without one it is Amazon S3.</source>
        <translation>サービスのアドレスです。省略すると Amazon S3 です。</translation>
    </message>
    <message>
        <source>The buckets’ region. The default is us-east-1.</source>
        <translation>バケットのリージョンです。既定は us-east-1 です。</translation>
    </message>
    <message>
        <source>An access key’s id. Its secret is asked for, or kept by “secret”.</source>
        <translation>アクセスキーの ID です。シークレットは必要なときに入力するか、「secret」で保存します。</translation>
    </message>
    <message>
        <source>Use the credentials that the machine already has.</source>
        <translation>マシンがすでに持っている認証情報を使います。</translation>
    </message>
    <message>
        <source>Give either --key-id or --service-credentials.</source>
        <translation>--key-id と --service-credentials のどちらか一方を指定してください。</translation>
    </message>
</context>
<context>
    <name>StorageProfile</name>
    <message>
        <source>A storage profile’s name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.</source>
        <translation>ストレージプロファイルの名前は、英字、数字、ドット、ハイフン、アンダースコアの 64 文字以内で、英字か数字で始めます。</translation>
    </message>
    <message>
        <source>The endpoint must have the form https://HOST[:PORT] or http://HOST[:PORT].</source>
        <translation>エンドポイントは https://HOST[:PORT] または http://HOST[:PORT] の形式にしてください。</translation>
    </message>
    <message>
        <source>A region has only letters, digits, dots, hyphens and underscores.</source>
        <translation>リージョンに使えるのは英字、数字、ドット、ハイフン、アンダースコアだけです。</translation>
    </message>
    <message>
        <source>It needs either a key id or service credentials.</source>
        <translation>キー ID かサービス認証情報のどちらかが必要です。</translation>
    </message>
    <message>
        <source>A key id has no spaces and only ASCII characters.</source>
        <translation>キー ID は空白を含まず、ASCII 文字だけで構成されます。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>「%1」はバケットの名前ではありません。</translation>
    </message>
</context>
<context>
    <name>StorageProfiles</name>
    <message>
        <source>There is no storage profile of that name.</source>
        <translation>その名前のストレージプロファイルはありません。</translation>
    </message>
    <message>
        <source>There is already a storage profile of that name.</source>
        <translation>その名前のストレージプロファイルはすでにあります。</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of profiles.</source>
        <translation>壊れています: プロファイルの一覧がありません。</translation>
    </message>
    <message>
        <source>It is damaged: a value in profile %1 has the wrong type.</source>
        <translation>壊れています: プロファイル %1 の値の型が正しくありません。</translation>
    </message>
    <message>
        <source>Profile %1 cannot be used. %2</source>
        <translation>プロファイル %1 は使用できません。%2</translation>
    </message>
</context>
<context>
    <name>StorageUrl</name>
    <message>
        <source>It does not start with s3://.</source>
        <translation>s3:// で始まっていません。</translation>
    </message>
    <message>
        <source>A bucket’s name has 3 to 63 small letters, digits, dots and hyphens, and starts and ends with a letter or digit.</source>
        <translation>バケット名は小文字、数字、ドット、ハイフンの 3〜63 文字で、先頭と末尾は英字か数字です。</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>読み込めないため（%1）、変更は保存されません。</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote it. It is left as it is, and changes are not saved.</source>
        <translation>より新しい Signalbox で保存されたファイルです。そのまま残し、変更は保存されません。</translation>
    </message>
    <message>
        <source>It is damaged and cannot be moved, so changes are not saved.</source>
        <translation>壊れていて移動もできないため、変更は保存されません。</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>壊れています: %1 行目が正しい JSON ではありません。</translation>
    </message>
    <message>
        <source>It is damaged: it has no version number.</source>
        <translation>壊れています: バージョン番号がありません。</translation>
    </message>
    <message>
        <source>It was kept as %1.</source>
        <translation>%1 として残しました。</translation>
    </message>
    <message>
        <source>Another Signalbox is changing it. Try again.</source>
        <translation>別の Signalbox が変更中です。もう一度お試しください。</translation>
    </message>
    <message>
        <source>It is damaged: “%1” is missing or has the wrong type.</source>
        <translation>ファイルが壊れています。「%1」がないか、型が違います。</translation>
    </message>
    <message>
        <source>It is left as it is, and changes are not saved.</source>
        <translation>ファイルはそのまま残し、変更は保存されません。</translation>
    </message>
    <message>
        <source>It has more values than the limit of %L1.</source>
        <translation>値の数が上限の %L1 を超えています。</translation>
    </message>
</context>
<context>
    <name>SubmitCommand</name>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json, and prints the id of each job. Flags override the file.</source>
        <translation>training.yaml または Batch AI の job.json を投入し、各ジョブの ID を表示します。フラグはファイルより優先されます。</translation>
    </message>
    <message>
        <source>The host to run on, unless the file names one.</source>
        <translation>実行するホストです（ファイルに指定がない場合）。</translation>
    </message>
    <message>
        <source>Run the checks and print the plan, but launch nothing.</source>
        <translation>チェックを行って計画を表示しますが、何も投入しません。</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>--host でホストを指定してください。この PC は「local」です。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 に「%2」は指定できません。</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>投入するには %Ln 件のエラーを修正してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>A flag cannot override a value that comes from an anchor. Change the file instead.</source>
        <translation>アンカー由来の値はフラグで上書きできません。ファイルを変更してください。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>アップロード中</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>すべての点を読み込み、ランとそのタグを一覧表示します。</translation>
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
    <name>SystemError</name>
    <message>
        <source>Operation not permitted</source>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>入出力エラーです</translation>
    </message>
    <message>
        <source>No such device or address</source>
        <translation>そのようなデバイスやアドレスはありません</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>実行形式のエラーです</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>リソースが一時的に利用できません</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>メモリを確保できません</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>デバイスまたはリソースがビジー状態です</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>ファイルがすでに存在します</translation>
    </message>
    <message>
        <source>Invalid cross-device link</source>
        <translation>デバイスをまたぐリンクは無効です</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>そのようなデバイスはありません</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ディレクトリではありません</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>ディレクトリです</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>無効な引数です</translation>
    </message>
    <message>
        <source>Too many open files in system</source>
        <translation>システム全体で開いているファイルが多すぎます</translation>
    </message>
    <message>
        <source>Text file busy</source>
        <translation>実行ファイルが使用中です</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のファイルシステムです</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>パイプが切断されました</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>ディレクトリが空ではありません</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>シンボリックリンクの階層が多すぎます</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>サポートされていない操作です</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>アドレスはすでに使用中です</translation>
    </message>
    <message>
        <source>Network is unreachable</source>
        <translation>ネットワークに到達できません</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>接続が相手からリセットされました</translation>
    </message>
    <message>
        <source>Transport endpoint is not connected</source>
        <translation>通信端点が接続されていません</translation>
    </message>
    <message>
        <source>Connection timed out</source>
        <translation>接続がタイムアウトしました</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>接続を拒否されました</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>ホストへの経路がありません</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>ファイルハンドルが古くなっています</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスククォータを超過しました</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>そのようなファイルやディレクトリはありません</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>開いているファイルが多すぎます</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>デバイスに空き領域がありません</translation>
    </message>
</context>
<context>
    <name>SystemKeychain</name>
    <message>
        <source>The system’s keychain cannot be used (%1). See that it is running and unlocked.</source>
        <translation>システムのキーチェーンを使用できません (%1)。起動していて、ロックが解除されていることを確認してください。</translation>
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
    <name>TerminalPrompter</name>
    <message>
        <source>Go on? (yes/no)</source>
        <translation>続けますか？ (yes/no)</translation>
    </message>
    <message>
        <source>Remember it in the system’s keychain? (yes/no)</source>
        <translation>システムのキーチェーンに保存しますか？ (yes/no)</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file is larger than 1 MiB. Keep data in files of its own.</source>
        <translation>ファイルが 1 MiB を超えています。データは別のファイルに置いてください。</translation>
    </message>
    <message>
        <source>The bytes here are not text in the encoding %1. Save the file as UTF-8.</source>
        <translation>この位置のバイト列は文字コード %1 のテキストではありません。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The file’s encoding is not UTF-8; it looks like %1. Save it as UTF-8.</source>
        <translation>ファイルの文字コードが UTF-8 ではありません。%1 のようです。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8 に変換</translation>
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
    <name>Transfer</name>
    <message>
        <source>It changed while it was being read.</source>
        <translation>読み取り中に変更されました。</translation>
    </message>
    <message>
        <source>It is a link, and a download follows none.</source>
        <translation>これはリンクです。ダウンロードはリンクをたどりません。</translation>
    </message>
    <message>
        <source>No file here can have this name.</source>
        <translation>ここではファイルにこの名前を付けられません。</translation>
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
    <name>View</name>
    <message>
        <source>Its path must start with / or ~.</source>
        <translation>パスは / か ~ で始めてください。</translation>
    </message>
    <message>
        <source>Its host must be local, s3:// or ssh://ADDRESS.</source>
        <translation>ホストは local、s3://、ssh://ADDRESS のいずれかにしてください。</translation>
    </message>
    <message>
        <source>A view may have up to %1.</source>
        <translation>ビューのサイズは %1 までです。</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>壊れています: %1 行目が正しい JSON ではありません。</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote this view. Update to open it.</source>
        <translation>より新しい Signalbox で保存されたビューです。開くにはアップデートしてください。</translation>
    </message>
    <message>
        <source>It is not a view: it needs a format, a version, locations and a layout.</source>
        <translation>ビューではありません。format、version、locations、layout が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>A view may have up to %Ln location(s).</source>
        <translation>
            <numerusform>ビューに含められる場所は %Ln 個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Location %1 cannot be opened. %2</source>
        <translation>%1 番目の場所を開けません。%2</translation>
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
    <name>Way</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>直接参照</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>ローカルキャッシュ</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>階層化</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>推奨に従う</translation>
    </message>
    <message>
        <source>It is copied to the host’s cache before the job starts. Only changed files move.</source>
        <translation>ジョブの開始前にホストのキャッシュへコピーされます。変更されたファイルだけを転送します。</translation>
    </message>
    <message>
        <source>The job gets a clone that it may change.</source>
        <translation>ジョブには変更可能なクローンが渡されます。</translation>
    </message>
    <message>
        <source>Each node copies what has changed to its own disk when the job starts.</source>
        <translation>ジョブの開始時に、各ノードが変更分を自分のディスクにコピーします。</translation>
    </message>
    <message>
        <source>Files are fetched from the bucket when the job first reads them.</source>
        <translation>ファイルは、ジョブが最初に読み取るときにバケットから取得されます。</translation>
    </message>
    <message>
        <source>Each launch chooses from where the data is, its size and the host’s free space.</source>
        <translation>投入のたびに、データの場所、サイズ、ホストの空き容量から選びます。</translation>
    </message>
    <message>
        <source>The job uses it where it is, and can change it unless it runs in a container.</source>
        <translation>ジョブは元の場所を直接使います。コンテナ外で実行すると、変更される可能性があります。</translation>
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
    <message>
        <source>Adds, lists, tests and removes the profiles of SSH hosts.</source>
        <translation>SSH ホストのプロファイルを追加、一覧表示、テスト、削除します。</translation>
    </message>
    <message>
        <source>Shows, limits or clears what is kept of remote logs.</source>
        <translation>リモートログのキャッシュを表示、制限、消去します。</translation>
    </message>
    <message>
        <source>Records the power of this computer or a host, and lists its sensors.</source>
        <translation>この PC やホストの電力を記録し、センサーを一覧表示します。</translation>
    </message>
    <message>
        <source>Validates a training.yaml.</source>
        <translation>training.yaml を検証します。</translation>
    </message>
    <message>
        <source>Writes a training.yaml to start from.</source>
        <translation>ひな形の training.yaml を作成します。</translation>
    </message>
    <message>
        <source>Converts a Batch AI job.json to a training.yaml.</source>
        <translation>Batch AI の job.json を training.yaml に変換します。</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml.</source>
        <translation>training.yaml の JSON Schema を出力します。</translation>
    </message>
    <message>
        <source>Launches, follows and ends jobs.</source>
        <translation>ジョブを投入、監視、終了します。</translation>
    </message>
    <message>
        <source>Registers datasets, and copies them to hosts.</source>
        <translation>データセットを登録し、ホストにコピーします。</translation>
    </message>
    <message>
        <source>Keeps the profiles of S3 storage, and lists their buckets.</source>
        <translation>S3 ストレージのプロファイルを管理し、バケットを一覧表示します。</translation>
    </message>
    <message>
        <source>Starts, opens and stops TensorBoard instances on hosts.</source>
        <translation>ホスト上の TensorBoard インスタンスを起動、表示、停止します。</translation>
    </message>
    <message>
        <source>Switch to one of your named views.</source>
        <translation>保存したビューに切り替えます。</translation>
    </message>
    <message>
        <source>Open another window, even if one is open.</source>
        <translation>すでに開いていても、別のウィンドウを開きます。</translation>
    </message>
    <message>
        <source>If the window is open already, they are opened there.</source>
        <translation>ウィンドウがすでに開いていれば、そこで開きます。</translation>
    </message>
    <message>
        <source>Saves a figure as PDF, SVG or PNG.</source>
        <translation>図を PDF、SVG、PNG で保存します。</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>ランとセンサーごとの電力量を表示します。</translation>
    </message>
</context>
<context>
    <name>signalbox::AboutDialog</name>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>Signalbox について</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>すべての学習曲線のすべての点を、リアルタイムに。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty. The translations are machine-written.</source>
        <translation>GNU General Public License バージョン 3 以降に基づくフリーソフトウェアで、無保証です。翻訳は機械によるものです。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>signalbox::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>&amp;Alerts</source>
        <translation>アラート(&amp;A)</translation>
    </message>
    <message>
        <source>Signalbox tells you when a run diverges, stalls or fails, and when a rule of yours is met.</source>
        <translation>ランが発散、停滞、失敗したときや、設定したルールに該当したときにお知らせします。</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>ルールを追加…</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>不在中の出来事</translation>
    </message>
    <message>
        <source>Show the &amp;chart</source>
        <translation>グラフを表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Since you left</source>
        <translation>不在中の出来事(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;lear the list</source>
        <translation>一覧を消去(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>ルール(&amp;R)…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>ルール…</translation>
    </message>
    <message>
        <source>Show the &amp;job</source>
        <translation>ジョブを表示(&amp;J)</translation>
    </message>
    <message>
        <source>Show the &amp;host</source>
        <translation>ホストを表示(&amp;H)</translation>
    </message>
    <message>
        <source>That run is no longer open.</source>
        <translation>そのランはもう開かれていません。</translation>
    </message>
    <message>
        <source>The run now</source>
        <translation>ランの現在の状態</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>アラートはありません</translation>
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
        <source>La&amp;nguage</source>
        <translation>言語(&amp;N)</translation>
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
    <message>
        <source>Energy</source>
        <translation>電力量</translation>
    </message>
    <message>
        <source>Energy (%1)</source>
        <translation>電力量（%1）</translation>
    </message>
    <message>
        <source>A tag…</source>
        <translation>タグ…</translation>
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
    <name>signalbox::BoardDetails</name>
    <message>
        <source>TensorBoard’s output</source>
        <translation>TensorBoard の出力</translation>
    </message>
    <message>
        <source>More for this instance</source>
        <translation>このインスタンスのその他の操作</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Opening it makes a tunnel, with a URL on this computer.</source>
        <translation>開くとトンネルが作られ、この PC 上の URL が得られます。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（読み取り専用）</translation>
    </message>
    <message>
        <source>Buckets cannot be mounted there, so their logs are copied every 30 seconds.</source>
        <translation>そこではバケットをマウントできないため、ログを 30 秒ごとにコピーします。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>%1 が共有</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>個人</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>ログフォルダー</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>自動停止</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最終使用</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>TensorBoard is coming up. It can be opened as soon as it answers.</source>
        <translation>TensorBoard を起動しています。応答があり次第、開けます。</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardForm</name>
    <message>
        <source>Edit TensorBoard instance</source>
        <translation>TensorBoard インスタンスを編集</translation>
    </message>
    <message>
        <source>New TensorBoard instance</source>
        <translation>新しい TensorBoard インスタンス</translation>
    </message>
    <message>
        <source>Name: a–z, 0–9 and “-”</source>
        <translation>名前: a–z、0–9、「-」</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>自動停止</translation>
    </message>
    <message>
        <source>The host enforces these. The first that applies stops it.</source>
        <translation>ホスト側で適用されます。最初に該当した条件で停止します。</translation>
    </message>
    <message>
        <source>When unused for</source>
        <translation>未使用の時間</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>After running for</source>
        <translation>起動からの時間</translation>
    </message>
    <message>
        <source>At this time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Launch parameters</source>
        <translation>起動パラメータ</translation>
    </message>
    <message>
        <source>S3 buckets</source>
        <translation>S3 バケット</translation>
    </message>
    <message>
        <source>Their runs appear beside those of the log dir.</source>
        <translation>そのランはログフォルダーのランと並んで表示されます。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>コンテナイメージ</translation>
    </message>
    <message>
        <source>Automatic: the host’s own TensorBoard, or else a container</source>
        <translation>自動: ホストの TensorBoard、なければコンテナ</translation>
    </message>
    <message>
        <source>Host and its resources</source>
        <translation>ホストとそのリソース</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU 数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>ログフォルダー</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix</source>
        <translation>ホスト上のフォルダー、または s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>個人</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Only you can open it.</source>
        <translation>自分だけが開けます。</translation>
    </message>
    <message>
        <source>This host’s profile has no shared folder yet.</source>
        <translation>このホストのプロファイルには共有フォルダーがまだありません。</translation>
    </message>
    <message>
        <source>Whoever can read %1 can open it.</source>
        <translation>%1 を読める人は誰でも開けます。</translation>
    </message>
    <message>
        <source>This host already has an instance named %1.</source>
        <translation>このホストには %1 という名前のインスタンスがすでにあります。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>起動中…</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardHostField</name>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardPanel</name>
    <message>
        <source>Tensor&amp;Board</source>
        <translation>TensorBoard(&amp;B)</translation>
    </message>
    <message>
        <source>TensorBoard instances</source>
        <translation>TensorBoard インスタンス</translation>
    </message>
    <message>
        <source>No TensorBoard instances</source>
        <translation>TensorBoard インスタンスはありません</translation>
    </message>
    <message>
        <source>Start a real TensorBoard on a host, for profiles, graphs and images, or for colleagues who use a browser. Those of connected hosts are listed here.</source>
        <translation>プロファイラー、計算グラフ、画像を見るときや、ブラウザーで同僚と共有するときに、ホスト上で TensorBoard を起動します。接続済みのホストのインスタンスがここに表示されます。</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>新しいインスタンス…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy URL</source>
        <translation>URL をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copied the URL. It works on this computer while Signalbox runs.</source>
        <translation>URL をコピーしました。Signalbox の実行中、この PC で使えます。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit and start…</source>
        <translation>編集して起動(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>削除(&amp;M)…</translation>
    </message>
    <message>
        <source>Show &amp;instances</source>
        <translation>インスタンスを表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;New instance…</source>
        <translation>新しいインスタンス(&amp;N)…</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>個人</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the URL into one.</source>
        <translation>ブラウザーを起動できませんでした。URL をブラウザーにコピーしてください。</translation>
    </message>
    <message>
        <source>Remove instance</source>
        <translation>インスタンスを削除</translation>
    </message>
    <message>
        <source>Remove %1 with its settings? The logs stay.</source>
        <translation>%1 を設定ごと削除しますか？ログは残ります。</translation>
    </message>
    <message>
        <source>Stop %1 and remove it with its settings? The logs stay.</source>
        <translation>%1 を停止して設定ごと削除しますか？ログは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>signalbox::BucketRows</name>
    <message>
        <source>Add a bucket</source>
        <translation>バケットを追加</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Usual credentials</source>
        <translation>通常の認証情報</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>Remove this bucket</source>
        <translation>このバケットを外す</translation>
    </message>
    <message>
        <source>%1: the host’s service credentials</source>
        <translation>%1: ホストのサービス認証情報</translation>
    </message>
    <message>
        <source>%1: a secret key</source>
        <translation>%1: シークレットキー</translation>
    </message>
    <message>
        <source>Storage profiles are added on the Data page.</source>
        <translation>ストレージプロファイルは「データ」ページで追加します。</translation>
    </message>
</context>
<context>
    <name>signalbox::CacheMenu</name>
    <message>
        <source>Cac&amp;he</source>
        <translation>キャッシュ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Clear the cache</source>
        <translation>キャッシュを消去(&amp;C)</translation>
    </message>
    <message>
        <source>Keep nothing</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Keep up to %1</source>
        <translation>%1 まで保存</translation>
    </message>
</context>
<context>
    <name>signalbox::CachePanel</name>
    <message>
        <source>Set a cache’s ca&amp;p…</source>
        <translation>キャッシュの上限を設定(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;vict the copy</source>
        <translation>コピーを削除(&amp;V)</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>e.g. 500G, or none</source>
        <translation>例: 500G、none</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Set the cap</source>
        <translation>上限を設定</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>When room is needed, the least recently used copy goes first.</source>
        <translation>空きが必要になると、最も長く使われていないコピーから削除されます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>A cap of %1 deletes the copies that do not fit, at once.</source>
        <translation>上限を %1 にすると、収まらないコピーはすぐに削除されます。</translation>
    </message>
    <message>
        <source>No copies on this host</source>
        <translation>このホストにコピーはありません</translation>
    </message>
    <message>
        <source>A dataset that is copied for a job stays here for the next one.</source>
        <translation>ジョブのためにコピーしたデータセットは、次のジョブ用にここに残ります。</translation>
    </message>
    <message>
        <source>Delete copies</source>
        <translation>コピーの削除</translation>
    </message>
    <message>
        <source>The cache cannot be read</source>
        <translation>キャッシュを読み取れません</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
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
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>%1 の最新値: %2</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>その他の操作</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1（右軸）</translation>
    </message>
    <message>
        <source>An axis range is set by hand</source>
        <translation>軸の範囲は手動で設定されています</translation>
    </message>
    <message>
        <source>Show points that a restart replaced</source>
        <translation>再開で置き換えられた点を表示</translation>
    </message>
</context>
<context>
    <name>signalbox::CardDrops</name>
    <message>
        <source>On a second axis</source>
        <translation>第 2 軸に重ねる</translation>
    </message>
    <message>
        <source>On the same axis</source>
        <translation>同じ軸に重ねる</translation>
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
        <source>No prefix</source>
        <translation>プレフィックスなし</translation>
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
        <source>&amp;Save figure…</source>
        <translation>図を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
</context>
<context>
    <name>signalbox::CheckPanel</name>
    <message>
        <source>Connection test</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未実施</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>テスト中…</translation>
    </message>
    <message>
        <source>It works, through %1.</source>
        <translation>%1 で接続できました。</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterBanner</name>
    <message>
        <source>Show nodes</source>
        <translation>ノードを表示</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterPanel</name>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Sca&amp;ling</source>
        <translation>スケーリング(&amp;L)</translation>
    </message>
    <message>
        <source>Set the &amp;number of nodes</source>
        <translation>ノード数を設定(&amp;N)</translation>
    </message>
    <message>
        <source>Scale to &amp;zero</source>
        <translation>0 台にスケール(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Start the machine</source>
        <translation>マシンを起動(&amp;S)</translation>
    </message>
    <message>
        <source>Sto&amp;p the machine</source>
        <translation>マシンを停止(&amp;P)</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>待機をやめる(&amp;W)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Target number</source>
        <translation>目標台数</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>問い合わせ中…</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>ほか %Ln 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a connection, Signalbox cannot tell whether the machine is on.</source>
        <translation>接続がないため、マシンがオンかどうかわかりません。</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Slurm に問い合わせ中…</translation>
    </message>
    <message>
        <source>Starting the machine, and waiting for it to answer…</source>
        <translation>マシンを起動し、応答を待っています…</translation>
    </message>
    <message>
        <source>Stopping the machine…</source>
        <translation>マシンを停止中…</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterQuestion</name>
    <message>
        <source>Scale down</source>
        <translation>スケールダウン</translation>
    </message>
    <message>
        <source>Stop the machine</source>
        <translation>マシンを停止</translation>
    </message>
    <message numerus="yes">
        <source>Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take no new jobs, and stop by themselves.</source>
        <translation>
            <numerusform>%1 をスケールダウンすると、%Ln 件のジョブのノードが停止します。待つ場合、それらのノードは新しいジョブを受け付けず、自動で停止します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping %1 ends everything that runs on it.</source>
        <translation>%1 を停止すると、そこで実行中のものはすべて終了します。</translation>
    </message>
    <message>
        <source>Jobs in the way</source>
        <translation>影響を受けるジョブ</translation>
    </message>
    <message>
        <source>Stop anyway</source>
        <translation>それでも停止</translation>
    </message>
    <message>
        <source>Wait for the jobs</source>
        <translation>ジョブの終了を待つ</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>変更しない</translation>
    </message>
    <message numerus="yes">
        <source>End %Ln job(s) and scale down</source>
        <translation>
            <numerusform>%Ln ジョブを終了してスケールダウン</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigDiff</name>
    <message>
        <source>Hyperparameters of the selected runs</source>
        <translation>選択したランのハイパーパラメータ</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <translation>ハイパーパラメータ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>差分 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a run to see its config, or two to see how they differ.</source>
        <translation>ランを 1 つ選ぶとコンフィグを、2 つ選ぶと差分を表示します。</translation>
    </message>
    <message>
        <source>The configs are the same.</source>
        <translation>コンフィグは同じです。</translation>
    </message>
    <message>
        <source>No hyperparameters were found beside these logs.</source>
        <translation>これらのログにハイパーパラメータは見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln run(s)</source>
        <translation>
            <numerusform>最初の %Ln ラン</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigFile</name>
    <message>
        <source>It was not opened, because the open file has been edited meanwhile.</source>
        <translation>開いているファイルがその間に編集されたため、開きませんでした。</translation>
    </message>
    <message>
        <source>It was not saved, because the host is still busy with it. Try again in a moment.</source>
        <translation>ホストがまだ処理中のため、保存しませんでした。少し待ってからやり直してください。</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigMenu</name>
    <message>
        <source>Confi&amp;g</source>
        <translation>コンフィグ(&amp;G)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>すべてのファイル (%1)</translation>
    </message>
    <message>
        <source>&amp;New from template…</source>
        <translation>テンプレートから新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>Choose the project’s folder</source>
        <translation>プロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>&amp;Open training.yaml…</source>
        <translation>training.yaml を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open training.yaml</source>
        <translation>training.yaml を開く</translation>
    </message>
    <message>
        <source>Open on a &amp;host…</source>
        <translation>ホスト上で開く(&amp;H)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイルを開く(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a Batch AI job.json…</source>
        <translation>Batch AI の job.json をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Batch AI job</source>
        <translation>Batch AI ジョブをインポート</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Sa&amp;ve on a host…</source>
        <translation>ホスト上に保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Reloa&amp;d from disk</source>
        <translation>ディスクから再読み込み(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close file</source>
        <translation>ファイルを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>%1 has unsaved changes.</source>
        <translation>%1 に未保存の変更があります。</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigNotice</name>
    <message>
        <source>Overwrite it</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>This text was not saved when Signalbox last ended, and has been restored.</source>
        <translation>前回 Signalbox の終了時に保存されていなかったテキストを復元しました。</translation>
    </message>
    <message>
        <source>Imported from a Batch AI job, and not saved yet. Comments at the top name whatever was not carried over.</source>
        <translation>Batch AI のジョブからインポートしました（未保存）。引き継げなかった項目は先頭のコメントにあります。</translation>
    </message>
    <message>
        <source>The file has changed on disk since you opened it. Your text has not been saved over it.</source>
        <translation>開いた後にディスク上のファイルが変更されました。編集中のテキストでは上書きしていません。</translation>
    </message>
    <message>
        <source>A file with this name exists already. Your text has not been saved over it.</source>
        <translation>同じ名前のファイルがすでにあります。編集中のテキストでは上書きしていません。</translation>
    </message>
    <message>
        <source>The file has been deleted or moved.</source>
        <translation>ファイルは削除または移動されました。</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>ファイルを読み込む</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>保存し直す</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>変更を破棄</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigPage</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>その他の操作</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>この変更はフォームからはできません。テキストで変更してください。</translation>
    </message>
    <message>
        <source>New from template…</source>
        <translation>テンプレートから新規作成…</translation>
    </message>
    <message>
        <source>Open on a host…</source>
        <translation>ホスト上で開く…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Drop a training.yaml here</source>
        <translation>training.yaml をここにドロップ</translation>
    </message>
    <message>
        <source>Signalbox checks it as you type, and keeps your comments. A Batch AI job.json works too.</source>
        <translation>Signalbox は入力中に検証し、コメントもそのまま残します。Batch AI の job.json も使えます。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Reloaded from disk. Undo brings back the earlier text.</source>
        <translation>ディスクから再読み込みしました。「元に戻す」で前のテキストに戻せます。</translation>
    </message>
    <message>
        <source>Launch…</source>
        <translation>投入…</translation>
    </message>
    <message>
        <source>&amp;Launch…</source>
        <translation>投入(&amp;L)…</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the name of a tab</comment>
        <translation>投入</translation>
    </message>
</context>
<context>
    <name>signalbox::DataDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>signalbox::DataPage</name>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>データ(&amp;D)</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>S3 storage</source>
        <translation>S3 ストレージ</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>データセットを追加…</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>ストレージを追加…</translation>
    </message>
</context>
<context>
    <name>signalbox::DataRows</name>
    <message>
        <source>Staging of %1</source>
        <translation>%1 の配置</translation>
    </message>
    <message>
        <source>Not registered, so the job gets its id but no folder.</source>
        <translation>未登録のため、ジョブには ID だけが渡され、フォルダーは渡されません。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetDialog</name>
    <message>
        <source>Add a dataset</source>
        <translation>データセットを追加</translation>
    </message>
    <message>
        <source>Edit a dataset</source>
        <translation>データセットを編集</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>As under “datasets” in a training.yaml</source>
        <translation>training.yaml の「datasets」に書く ID</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>A folder, host:folder or s3://bucket/prefix</source>
        <translation>フォルダー、host:folder、または s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>The dataset’s folder</source>
        <translation>データセットのフォルダー</translation>
    </message>
    <message>
        <source>How it reaches a job</source>
        <translation>ジョブへの配置方法</translation>
    </message>
    <message>
        <source>The most that a tiered job keeps on disk</source>
        <translation>階層化でディスクに保持する上限</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetPanel</name>
    <message>
        <source>Datasets</source>
        <translation>データセット</translation>
    </message>
    <message>
        <source>&amp;Add a dataset…</source>
        <translation>データセットを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Move to a bucket…</source>
        <translation>バケットに移動(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>削除(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy to the host now</source>
        <translation>今すぐホストにコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep the copy in step</source>
        <translation>コピーを同期し続ける(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>For jobs on</source>
        <translation>対象のホスト</translation>
    </message>
    <message>
        <source>Keep the copy in step</source>
        <translation>コピーを同期し続ける</translation>
    </message>
    <message>
        <source>While Signalbox is open and connected, what changes is copied to the host.</source>
        <translation>Signalbox が開いていて接続中の間、変更がホストにコピーされます。</translation>
    </message>
    <message>
        <source>Forget the dataset %1? Its files and its copies on hosts stay.</source>
        <translation>データセット %1 の登録を解除しますか？ファイルとホスト上のコピーは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>データセットはまだありません</translation>
    </message>
    <message>
        <source>Tell Signalbox where the ids in a training.yaml lie, and it brings them to each job.</source>
        <translation>training.yaml に書く ID とその場所を登録すると、Signalbox が各ジョブにデータを届けます。</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>データセットを追加…</translation>
    </message>
    <message>
        <source>The datasets cannot be read</source>
        <translation>データセットを読み取れません</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>次のジョブ</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>In step on</source>
        <translation>同期先</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Move to a bucket…</source>
        <translation>バケットに移動…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Copy to the host now</source>
        <translation>今すぐホストにコピー</translation>
    </message>
    <message>
        <source>Remove dataset</source>
        <translation>データセットの削除</translation>
    </message>
</context>
<context>
    <name>signalbox::Datasets</name>
    <message>
        <source>%1 is in the bucket, and %2 were freed.</source>
        <translation>%1 をバケットに移動し、%2 を解放しました。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>It is being copied. Try again when that has ended.</source>
        <translation>コピー中です。終わってからもう一度お試しください。</translation>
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
    <name>signalbox::Energy</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, with no power data (%1): %2</source>
        <translation>電力データ（%1）がないため除外: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::EntryTable</name>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Add an alias</source>
        <translation>エイリアス名</translation>
    </message>
    <message>
        <source>Add an id</source>
        <translation>ID を追加</translation>
    </message>
    <message>
        <source>Add a path or a glob</source>
        <translation>パスまたは glob を追加</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>オプションを追加</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>変数を追加</translation>
    </message>
    <message>
        <source>Further rows are shown only in the text.</source>
        <translation>以降の行はテキストにのみ表示されます。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::FieldPicker</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>There are more. Search for them.</source>
        <translation>他にもあります。検索してください。</translation>
    </message>
</context>
<context>
    <name>signalbox::FigureDialog</name>
    <message>
        <source>Save a figure</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>X 軸ラベル</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Y 軸ラベル</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Give the width and height as numbers.</source>
        <translation>幅と高さを数値で入力してください。</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 ピクセル</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size.</source>
        <translation>どのサイズでも線と文字は鮮明です。</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>第 2 軸ラベル</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>キャプション</translation>
    </message>
</context>
<context>
    <name>signalbox::FileBrowser</name>
    <message>
        <source>Download into a folder</source>
        <translation>フォルダーにダウンロード</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上のフォルダー</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>New folder…</source>
        <translation>新しいフォルダー…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>アップロード…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>ダウンロード…</translation>
    </message>
    <message>
        <source>It has no folder to show.</source>
        <translation>表示できるフォルダーがありません。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are shown.</source>
        <translation>%L2 件中、最初の %L1 件を表示しています。</translation>
    </message>
    <message>
        <source>This folder is empty. Drop files here to upload them.</source>
        <translation>このフォルダーは空です。ここにファイルをドロップするとアップロードされます。</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>ここにファイルをドロップするとアップロードされます。</translation>
    </message>
    <message>
        <source>Upload files</source>
        <translation>ファイルをアップロード</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A folder’s name cannot be empty or hold a slash.</source>
        <translation>フォルダー名は空にできず、スラッシュも使えません。</translation>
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
    <message>
        <source>Open on a &amp;host…</source>
        <translation>ホスト上で開く(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>signalbox::FilterField</name>
    <message>
        <source>Filter runs</source>
        <translation>ランを絞り込む</translation>
    </message>
    <message>
        <source>Filter runs: %1</source>
        <translation>絞り込み: %1</translation>
    </message>
    <message>
        <source>Part of a name, a regular expression, or conditions such as “%1”. Ctrl+Space completes.</source>
        <translation>名前の一部、正規表現、または「%1」のような条件。Ctrl+Space で補完します。</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>補完</translation>
    </message>
    <message>
        <source>Character %L1: %2</source>
        <translation>%L1 文字目: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>signalbox::FolderBrowser</name>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上のフォルダー</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>ホームフォルダー</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Logs below</source>
        <translation>下層にログ</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>お気に入りから削除</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>お気に入りに追加</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>このフォルダーを開く</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>「%1」を開く</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>This folder holds logs.</source>
        <translation>このフォルダーにはログがあります。</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>ログを探しています…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) with logs.</source>
        <translation>
            <numerusform>ログのあるフォルダーは %Ln 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No logs were seen in the first levels.</source>
        <translation>上位の階層にログは見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>signalbox::FormPanel</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>signalbox::GpuPanel</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Neither nvidia-smi nor rocm-smi is there.</source>
        <translation>nvidia-smi も rocm-smi もありません。</translation>
    </message>
</context>
<context>
    <name>signalbox::GroupLegend</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Differences from %1</source>
        <translation>%1 との差分</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>ベースライン: %1</translation>
    </message>
    <message>
        <source>The baseline is not open.</source>
        <translation>ベースラインが開かれていません。</translation>
    </message>
    <message>
        <source>No shown run falls into a group.</source>
        <translation>表示中のランはどのグループにも入りません。</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::GroupMenu</name>
    <message>
        <source>&amp;Group runs</source>
        <translation>ランをグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;No groups</source>
        <translation>グループ化しない(&amp;N)</translation>
    </message>
    <message>
        <source>By name, without the &amp;seed</source>
        <translation>シードを除いた名前別(&amp;S)</translation>
    </message>
    <message>
        <source>By a &amp;pattern…</source>
        <translation>パターン別(&amp;P)…</translation>
    </message>
    <message>
        <source>By another &amp;hyperparameter…</source>
        <translation>他のハイパーパラメータ別(&amp;H)…</translation>
    </message>
    <message>
        <source>Group runs by a hyperparameter</source>
        <translation>ハイパーパラメータでランをグループ化</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>平均(&amp;M)</translation>
    </message>
    <message>
        <source>M&amp;edian</source>
        <translation>中央値(&amp;E)</translation>
    </message>
    <message>
        <source>Band of one standard &amp;deviation</source>
        <translation>帯: 標準偏差(&amp;D)</translation>
    </message>
    <message>
        <source>Band from &amp;lowest to highest</source>
        <translation>帯: 最小〜最大(&amp;L)</translation>
    </message>
    <message>
        <source>No &amp;band</source>
        <translation>帯なし(&amp;B)</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>グループ: %1</translation>
    </message>
    <message>
        <source>Group: Name</source>
        <translation>グループ: 名前</translation>
    </message>
    <message>
        <source>Group: Pattern</source>
        <translation>グループ: パターン</translation>
    </message>
    <message>
        <source>Group: None</source>
        <translation>グループ: なし</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 別</translation>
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
        <translation>再開</translation>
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
    <message>
        <source>Connecting to %1</source>
        <translation>%1 に接続中</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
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
        <source>Ma&amp;nual</source>
        <translation>マニュアル(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>診断情報をコピー(&amp;D)</translation>
    </message>
    <message>
        <source>The report is on the clipboard. It has no names, paths or secrets.</source>
        <translation>診断情報をクリップボードにコピーしました。名前、パス、シークレットは含まれません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Find the highest or lowest point</source>
        <translation>最高点・最低点へ移動</translation>
    </message>
    <message>
        <source>Ctrl+↑ and Ctrl+↓</source>
        <translation>Ctrl+↑ と Ctrl+↓</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>ページに移動</translation>
    </message>
    <message>
        <source>Leave the text of a training.yaml</source>
        <translation>training.yaml のテキストから出る</translation>
    </message>
    <message>
        <source>Ctrl+Tab, since Tab indents</source>
        <translation>Ctrl+Tab（Tab はインデント）</translation>
    </message>
</context>
<context>
    <name>signalbox::HostChoice</name>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
</context>
<context>
    <name>signalbox::HostDetails</name>
    <message>
        <source>More for this host</source>
        <translation>このホストのその他の操作</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1（%2 経由）</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Connect to see its GPUs and its folders.</source>
        <translation>接続すると GPU とフォルダーが表示されます。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>お気に入りから削除</translation>
    </message>
    <message>
        <source>Signalbox does not try again by itself.</source>
        <translation>Signalbox は自動では再試行しません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>ホストを待っています</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and connects as soon as it answers.</source>
        <translation>Signalbox は再試行を続け、応答があり次第接続します。</translation>
    </message>
</context>
<context>
    <name>signalbox::HostEditor</name>
    <message>
        <source>Edit host</source>
        <translation>ホストを編集</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>新しいホスト</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or an alias from ssh_config</source>
        <translation>user@host、user@host:port、または ssh_config のエイリアス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>鍵ファイル</translation>
    </message>
    <message>
        <source>Optional: ssh-agent and your usual keys are tried</source>
        <translation>省略可: ssh-agent と通常の鍵を試します</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>踏み台ホスト</translation>
    </message>
    <message>
        <source>Optional: ssh_config’s ProxyJump applies</source>
        <translation>省略可: ssh_config の ProxyJump が使われます</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>共有フォルダー</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>保存してテスト</translation>
    </message>
    <message>
        <source>Choose a key file…</source>
        <translation>鍵ファイルを選択…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Built in (libssh2)</source>
        <translation>内蔵（libssh2）</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>トランスポート</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Optional: host[:port], to read the whole node’s power over LAN</source>
        <translation>省略可: host[:port]。ノード全体の電力を LAN 経由で読み取ります</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC ユーザー</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>スケジューラー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Container runtime</source>
        <translation>コンテナランタイム</translation>
    </message>
    <message>
        <source>Optional: a folder that all its nodes see</source>
        <translation>省略可: すべてのノードから見えるフォルダー</translation>
    </message>
    <message>
        <source>Set-up lines, run before each job</source>
        <translation>セットアップ行（各ジョブの前に実行）</translation>
    </message>
    <message>
        <source>Optional: names such as HF_TOKEN. A launch asks for their values.</source>
        <translation>省略可: HF_TOKEN などの名前。値は投入時に入力します。</translation>
    </message>
    <message>
        <source>Secret variables</source>
        <translation>シークレット変数</translation>
    </message>
    <message>
        <source>Forget their stored values</source>
        <translation>保存された値を削除</translation>
    </message>
    <message>
        <source>The next launch asks for them.</source>
        <translation>次の投入時に入力を求めます。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Optional: a label that groups hosts, such as eu-west</source>
        <translation>省略可: ホストをまとめるラベル（例: eu-west）</translation>
    </message>
    <message>
        <source>Cost and scaling</source>
        <translation>費用とスケーリング</translation>
    </message>
    <message>
        <source>Hourly price of one node</source>
        <translation>1 ノードの時間単価</translation>
    </message>
    <message>
        <source>Optional: such as 2.50 USD</source>
        <translation>省略可（例: 2.50 USD）</translation>
    </message>
    <message>
        <source>Start command</source>
        <translation>起動コマンド</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances start gpu1</source>
        <translation>省略可（例: gcloud compute instances start gpu1）</translation>
    </message>
    <message>
        <source>Stop command</source>
        <translation>停止コマンド</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances stop gpu1</source>
        <translation>省略可（例: gcloud compute instances stop gpu1）</translation>
    </message>
    <message>
        <source>The commands are for a single cloud machine, and run on this computer. They are saved as typed, so put no secret in them.</source>
        <translation>これらのコマンドは単一のクラウドマシン用で、この PC で実行されます。入力のまま保存されるため、シークレットを含めないでください。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
</context>
<context>
    <name>signalbox::HostFileDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save on a host</source>
        <translation>ホスト上に保存</translation>
    </message>
    <message>
        <source>Open on a host</source>
        <translation>ホスト上で開く</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上のフォルダー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Add a host on the Hosts page first.</source>
        <translation>先に「ホスト」ページでホストを追加してください。</translation>
    </message>
    <message>
        <source>Choose a host</source>
        <translation>ホストを選択</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>A file with this name exists already.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
</context>
<context>
    <name>signalbox::HostList</name>
    <message>
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>失敗した手順: %1</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>クリックして接続</translation>
    </message>
</context>
<context>
    <name>signalbox::HostsPage</name>
    <message>
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>H&amp;osts</source>
        <translation>ホスト(&amp;O)</translation>
    </message>
    <message>
        <source>Add your GPU boxes and clusters</source>
        <translation>GPU マシンやクラスターを追加</translation>
    </message>
    <message>
        <source>If ssh reaches a host, Signalbox can follow its logs. Nothing is installed there.</source>
        <translation>ssh で入れるホストならログを追跡できます。ホストへのインストールは不要です。</translation>
    </message>
    <message>
        <source>Add host…</source>
        <translation>ホストを追加…</translation>
    </message>
    <message>
        <source>&amp;Add host…</source>
        <translation>ホストを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import from ssh_config</source>
        <translation>ssh_config からインポート(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open an address</source>
        <translation>アドレスを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>複製(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>削除(&amp;R)…</translation>
    </message>
    <message>
        <source>Open host:path or ssh://…</source>
        <translation>開く: host:path または ssh://…</translation>
    </message>
    <message>
        <source>Cache: %1</source>
        <translation>キャッシュ: %1</translation>
    </message>
    <message>
        <source>Limit or clear the cache</source>
        <translation>キャッシュの制限と消去</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>接続(&amp;C)</translation>
    </message>
    <message>
        <source>Dis&amp;connect</source>
        <translation>切断(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Sav&amp;e as a profile…</source>
        <translation>プロファイルとして保存(&amp;E)…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>%Ln 件のホストをインポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>ssh_config names no further hosts.</source>
        <translation>ssh_config に他のホストはありません。</translation>
    </message>
    <message>
        <source>Remove host</source>
        <translation>ホストを削除</translation>
    </message>
    <message>
        <source>Remove %1 with its favourites? Its open locations are closed. Nothing on the host changes.</source>
        <translation>%1 をお気に入りとともに削除しますか？開いている場所は閉じられます。ホスト側は何も変わりません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>電力を記録(&amp;P)…</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>新しいインスタンス…</translation>
    </message>
    <message>
        <source>Stop &amp;connecting</source>
        <translation>接続を中止(&amp;C)</translation>
    </message>
</context>
<context>
    <name>signalbox::JobDetails</name>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>More for this job</source>
        <translation>このジョブのその他の操作</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>共有フォルダー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Slurm id</source>
        <translation>Slurm ID</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>終了コード</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
    <message>
        <source>Git commit</source>
        <translation>Git コミット</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>出力の末尾</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln ジョブを選択中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobMenu</name>
    <message>
        <source>&amp;Jobs</source>
        <translation>ジョブ(&amp;J)</translation>
    </message>
    <message>
        <source>Show c&amp;harts</source>
        <translation>グラフを表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find in the output…</source>
        <translation>出力内を検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Download results…</source>
        <translation>結果をダウンロード(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;launch</source>
        <translation>再投入(&amp;L)</translation>
    </message>
    <message>
        <source>Cl&amp;one its config</source>
        <translation>コンフィグを複製(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel job…</source>
        <translation>ジョブをキャンセル(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>削除(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Shared folder</source>
        <translation>共有フォルダー(&amp;S)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>削除しない</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Shared folder of %1</source>
        <translation>%1 の共有フォルダー</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)</source>
        <translation>
            <numerusform>%Ln ジョブをキャンセル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln job(s) again?</source>
        <translation>
            <numerusform>%Ln ジョブをもう一度実行しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>A job that has succeeded may write over its results. Relaunch leaves them alone.</source>
        <translation>成功したジョブは自分の結果を上書きすることがあります。「再投入」なら結果はそのまま残ります。</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)?</source>
        <translation>
            <numerusform>%Ln ジョブをキャンセルしますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>What has been written so far stays.</source>
        <translation>これまでに書き込まれた内容は残ります。</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln job(s)?</source>
        <translation>
            <numerusform>%Ln ジョブを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>The results on the host are deleted too. This cannot be undone.</source>
        <translation>ホスト上の結果も削除されます。元に戻すことはできません。</translation>
    </message>
    <message>
        <source>Do not cancel</source>
        <translation>キャンセルしない</translation>
    </message>
</context>
<context>
    <name>signalbox::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Latest metric</source>
        <translation>最新のメトリクス</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>電力量</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Other Slurm jobs</source>
        <translation>その他の Slurm ジョブ</translation>
    </message>
    <message>
        <source>Linked runs</source>
        <translation>リンクされたラン</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln ジョブ</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>キャンセル中</translation>
    </message>
    <message>
        <source>No job matches the search.</source>
        <translation>検索に一致するジョブはありません。</translation>
    </message>
</context>
<context>
    <name>signalbox::JobsPage</name>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Search jobs</source>
        <translation>ジョブを検索</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>ジョブはまだありません</translation>
    </message>
    <message>
        <source>Launch a training.yaml on this computer, a GPU box or a Slurm cluster, and watch it here.</source>
        <translation>training.yaml をこの PC、GPU マシン、Slurm クラスターに投入し、ここで監視します。</translation>
    </message>
    <message>
        <source>New job…</source>
        <translation>新しいジョブ…</translation>
    </message>
    <message>
        <source>Jobs on hosts that are not connected may be missing: %1</source>
        <translation>未接続のホストのジョブは表示されていない可能性があります: %1</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
</context>
<context>
    <name>signalbox::KeyForm</name>
    <message>
        <source>e.g. %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>priority</comment>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>priority</comment>
        <translation>通常</translation>
    </message>
    <message>
        <source>High</source>
        <comment>priority</comment>
        <translation>高</translation>
    </message>
</context>
<context>
    <name>signalbox::LaunchPanel</name>
    <message>
        <source>Reset to the file</source>
        <translation>ファイルの値に戻す</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>実行される内容</translation>
    </message>
    <message>
        <source>Run without the image</source>
        <translation>イメージなしで実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>この変更はフォームからはできません。テキストで変更してください。</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>実行先</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Fewer variables</source>
        <translation>主な変数のみ</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>すべての変数</translation>
    </message>
    <message numerus="yes">
        <source>Launch %Ln job(s)</source>
        <translation>
            <numerusform>%Ln ジョブを投入</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>投入</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>投入するには %Ln 件のエラーを修正してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file names the host “%1”, which has no profile. Choose one.</source>
        <translation>ファイルに指定されたホスト「%1」のプロファイルがありません。ホストを選んでください。</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>主な設定のみ</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>These settings apply to the launch. The file stays as it is.</source>
        <translation>これらの設定は今回の投入にのみ適用されます。ファイルは変更されません。</translation>
    </message>
    <message>
        <source>Uploading %1 of %2</source>
        <translation>アップロード中 %1 / %2</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>投入中…</translation>
    </message>
    <message>
        <source>Edit host</source>
        <translation>ホストを編集</translation>
    </message>
    <message>
        <source>Add host</source>
        <translation>ホストを追加</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>of a launch</comment>
        <translation>実行内容</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>実行内容を表示</translation>
    </message>
    <message>
        <source>Use Slurm</source>
        <translation>Slurm を使う</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>クリックして接続</translation>
    </message>
</context>
<context>
    <name>signalbox::LayoutActions</name>
    <message>
        <source>Over&amp;laid tags</source>
        <translation>重ねるタグ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>ベースライン(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Overlay a tag…</source>
        <translation>タグを重ねる(&amp;O)…</translation>
    </message>
    <message>
        <source>Axis &amp;ranges…</source>
        <translation>軸の範囲(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Pin the selected run</source>
        <translation>選択したランを固定(&amp;P)</translation>
    </message>
    <message>
        <source>Draw &amp;differences from the baseline</source>
        <translation>ベースラインとの差分を描画(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>固定を解除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Choose a run…</source>
        <translation>ランを選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Overlay a tag on %1</source>
        <translation>%1 にタグを重ねる</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>重ねる</translation>
    </message>
    <message>
        <source>On a &amp;second axis</source>
        <translation>第 2 軸に表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>外す(&amp;R)</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>すべて外す(&amp;A)</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>ベースラインを選択</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
</context>
<context>
    <name>signalbox::LinkBanner</name>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 が応答していません。</translation>
    </message>
    <message>
        <source>Its charts are from %1 ago.</source>
        <translation>グラフは %1前のものです。</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>今すぐ再試行</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 は切断されています。</translation>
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
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>電力を記録(&amp;P)…</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>A file in a bucket cannot be edited.</source>
        <translation>バケット内のファイルは編集できません。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Go to &amp;page</source>
        <translation>ページへ移動(&amp;P)</translation>
    </message>
</context>
<context>
    <name>signalbox::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>ページ内を検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>Reference, in English</source>
        <translation>リファレンス（英語）</translation>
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
        <source>Show all runs</source>
        <translation>すべてのランを表示</translation>
    </message>
    <message>
        <source>Loading was cancelled</source>
        <translation>読み込みをキャンセルしました</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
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
    <message>
        <source>This host cannot be reached</source>
        <translation>このホストに接続できません</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>This bucket cannot be reached</source>
        <translation>このバケットに接続できません</translation>
    </message>
    <message>
        <source>Use a tag as the x axis</source>
        <translation>タグを X 軸にする</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>すべてのランがアーカイブ済みです</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>ログはそのまま残っています。</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>アーカイブ済みのランを表示</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>一致するランがありません</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>すべてのランがフィルターで除外されています。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>Every run in the list is hidden.</source>
        <translation>リスト内のランはすべて非表示です。</translation>
    </message>
</context>
<context>
    <name>signalbox::MoveDialog</name>
    <message>
        <source>Move to a bucket</source>
        <translation>バケットに移動</translation>
    </message>
    <message>
        <source>Move and delete the folder</source>
        <translation>移動してフォルダーを削除</translation>
    </message>
    <message>
        <source>%1 is uploaded and read back. Only if every file matches is the folder deleted. Jobs go on using the id %2.</source>
        <translation>%1 をアップロードして読み戻します。すべてのファイルが一致した場合にのみフォルダーを削除します。ジョブは引き続き ID %2 を使えます。</translation>
    </message>
    <message>
        <source>An empty place in a bucket</source>
        <translation>バケット内の空の場所</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
</context>
<context>
    <name>signalbox::NamePicker</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Search to see %Ln more.</source>
        <translation>
            <numerusform>ほか %Ln 件は検索で表示できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NewsBanner</name>
    <message>
        <source>Show the list</source>
        <translation>一覧を表示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diverged</source>
        <translation>
            <numerusform>発散 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stalled</source>
        <translation>
            <numerusform>停滞 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new best(s)</source>
        <translation>
            <numerusform>ベスト更新 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>完了 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stopped</source>
        <translation>
            <numerusform>停止 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you left: %1</source>
        <translation>不在中の出来事: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Notifier</name>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended</source>
        <translation>
            <numerusform>%Ln 件のジョブが終了しました</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has succeeded</source>
        <translation>%1 が成功しました</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>%1 はキャンセルされました</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 が失敗しました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new alert(s)</source>
        <translation>
            <numerusform>新しいアラート %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::OutputView</name>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>末尾へ</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Place in the output</source>
        <translation>出力内の位置</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>出力はありませんでした。</translation>
    </message>
    <message>
        <source>It has printed nothing yet.</source>
        <translation>出力はまだありません。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
</context>
<context>
    <name>signalbox::ParameterRows</name>
    <message>
        <source>Add a parameter</source>
        <translation>パラメータを追加</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>このパラメータを外す</translation>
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
    <message>
        <source>%1 was not logged around these steps</source>
        <translation>このステップ付近に %1 の記録がありません</translation>
    </message>
    <message>
        <source>No points in this range</source>
        <translation>この範囲に点はありません</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerCharts</name>
    <message>
        <source>Power (W)</source>
        <translation>電力 (W)</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>ラン全体</translation>
    </message>
    <message>
        <source>Overlay runs</source>
        <translation>ランを重ねる</translation>
    </message>
    <message>
        <source>The figures are for the selected span.</source>
        <translation>数値は選択した区間のものです。</translation>
    </message>
    <message>
        <source>Drag across a chart to select a span.</source>
        <translation>グラフをドラッグすると区間を選択できます。</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>各ノード</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerPage</name>
    <message>
        <source>Sensor</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>電力量</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>計測率</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Per step</source>
        <translation>ステップあたり</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>The node contains its GPUs and CPUs, so they are never added.</source>
        <translation>ノードは GPU と CPU を含むため、合算はしません。</translation>
    </message>
    <message>
        <source>Runs by energy</source>
        <translation>ラン別の電力量</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No run with power data is shown</source>
        <translation>電力データのあるランが表示されていません</translation>
    </message>
    <message>
        <source>Show one in the run list.</source>
        <translation>ランの一覧で表示してください。</translation>
    </message>
    <message>
        <source>No power data yet</source>
        <translation>電力データはまだありません</translation>
    </message>
    <message>
        <source>Record the watts of a node and its GPUs into a run’s folder, to see what the run costs.</source>
        <translation>ノードと GPU の電力をランのフォルダーに記録すると、ランの費用がわかります。</translation>
    </message>
    <message>
        <source>Record power…</source>
        <translation>電力を記録…</translation>
    </message>
    <message>
        <source>↳ marks a part of the recording above it</source>
        <translation>↳ は上の記録の一部です</translation>
    </message>
    <message>
        <source>the selected span</source>
        <translation>選択した区間</translation>
    </message>
    <message>
        <source>whole runs</source>
        <translation>ラン全体</translation>
    </message>
    <message>
        <source>%1 has no power data. Showing “%2” instead.</source>
        <translation>%1 には電力データがないため、「%2」を表示しています。</translation>
    </message>
    <message>
        <source>The filter leaves out runs that have some.</source>
        <translation>電力データのあるランがフィルターで除外されています。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerSummary</name>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 · no reading</source>
        <translation>%1 · 読み取り値なし</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>平均電力</translation>
    </message>
    <message>
        <source>Energy · %1</source>
        <translation>電力量 · %1</translation>
    </message>
    <message>
        <source>%1 coverage</source>
        <translation>計測率 %1</translation>
    </message>
    <message>
        <source>Per step · %1</source>
        <translation>ステップあたり · %1</translation>
    </message>
    <message>
        <source>No steps in this time</source>
        <translation>この区間にステップはありません</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>ステップ %L1〜%L2</translation>
    </message>
    <message>
        <source>Cost · %1</source>
        <translation>費用 · %1</translation>
    </message>
    <message>
        <source>%1 of CO₂e</source>
        <translation>CO₂e %1</translation>
    </message>
    <message>
        <source>Not recorded for this run</source>
        <translation>このランでは記録されていません</translation>
    </message>
    <message>
        <source>%1 and %2 per kWh</source>
        <translation>1 kWh あたり %1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln ノード</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>signalbox::QuestionDialog</name>
    <message>
        <source>Trust this host?</source>
        <translation>このホストを信頼しますか？</translation>
    </message>
    <message>
        <source>Log in to %1</source>
        <translation>%1 にログイン</translation>
    </message>
    <message>
        <source>Remember in the system’s keychain</source>
        <translation>システムのキーチェーンに保存する</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>信頼して接続</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>シークレット変数</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>シークレットキー</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新着 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RangeDialog</name>
    <message>
        <source>Axis ranges of %1</source>
        <translation>%1 の軸の範囲</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Y from</source>
        <translation>Y の下限</translation>
    </message>
    <message>
        <source>Y to</source>
        <translation>Y の上限</translation>
    </message>
    <message>
        <source>Second axis from</source>
        <translation>第 2 軸の下限</translation>
    </message>
    <message>
        <source>Second axis to</source>
        <translation>第 2 軸の上限</translation>
    </message>
    <message>
        <source>%1 (seconds)</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Wh)</translation>
    </message>
    <message>
        <source>X from</source>
        <translation>X の下限</translation>
    </message>
    <message>
        <source>X to</source>
        <translation>X の上限</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Write a time like 2026-03-31 14:30.</source>
        <translation>時刻は 2026-03-31 14:30 のように入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>A log axis has no place for 0 or less.</source>
        <translation>対数軸に 0 以下の値は指定できません。</translation>
    </message>
    <message>
        <source>An axis must end above its start.</source>
        <translation>上限は下限より大きくしてください。</translation>
    </message>
    <message>
        <source>An empty field follows the data.</source>
        <translation>空欄はデータに合わせます。</translation>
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
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン数</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（ベースライン）</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordDialog</name>
    <message>
        <source>Run the host’s IPMI tools with sudo -n</source>
        <translation>ホストの IPMI ツールを sudo -n で実行する</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>記録を開始</translation>
    </message>
    <message>
        <source>Record power on this computer</source>
        <translation>この PC の電力を記録</translation>
    </message>
    <message>
        <source>Record power on %1</source>
        <translation>%1 の電力を記録</translation>
    </message>
    <message>
        <source>The run’s folder</source>
        <translation>ランのフォルダー</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>記録時間</translation>
    </message>
    <message>
        <source>BMC over LAN (optional)</source>
        <translation>LAN 経由の BMC（省略可）</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC ユーザー</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>停止するまで</translation>
    </message>
    <message>
        <source>Looking for sensors…</source>
        <translation>センサーを探しています…</translation>
    </message>
    <message>
        <source>No source of power readings is usable.</source>
        <translation>使える電力の計測元がありません。</translation>
    </message>
    <message>
        <source>Name the run’s folder.</source>
        <translation>ランのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>This folder is already being recorded. Stop that on the Power page first.</source>
        <translation>このフォルダーはすでに記録中です。先に「電力」ページで停止してください。</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordingList</name>
    <message>
        <source>until %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>停止するまで</translation>
    </message>
    <message>
        <source>the BMC is read only while Signalbox is open</source>
        <translation>BMC は Signalbox の起動中だけ読み取ります</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>記録中</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>this window is not reading its BMC</source>
        <translation>このウィンドウは BMC を読み取っていません</translation>
    </message>
</context>
<context>
    <name>signalbox::Recordings</name>
    <message>
        <source>The power recording may still be running.</source>
        <translation>電力の記録はまだ実行中かもしれません。</translation>
    </message>
</context>
<context>
    <name>signalbox::RulesDialog</name>
    <message>
        <source>Rises above</source>
        <translation>次の値を上回る</translation>
    </message>
    <message>
        <source>Falls below</source>
        <translation>次の値を下回る</translation>
    </message>
    <message>
        <source>No new low for</source>
        <translation>最小値の更新なし</translation>
    </message>
    <message>
        <source>No new high for</source>
        <translation>最大値の更新なし</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>このルールを削除</translation>
    </message>
    <message>
        <source>Name the tag that the rule is about.</source>
        <translation>ルールの対象のタグを入力してください。</translation>
    </message>
    <message>
        <source>Give a whole number of steps, 1 or more.</source>
        <translation>ステップ数は 1 以上の整数で入力してください。</translation>
    </message>
    <message>
        <source>Give a number, such as 0.5 or 1e-3.</source>
        <translation>0.5 や 1e-3 のような数値を入力してください。</translation>
    </message>
    <message>
        <source>Show alerts as desktop notifications</source>
        <translation>アラートをデスクトップに通知する</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Alert rules</source>
        <translation>アラートのルール</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>標準のルール</translation>
    </message>
    <message>
        <source>A loss becomes NaN or infinite</source>
        <translation>損失が NaN か無限大になった</translation>
    </message>
    <message>
        <source>A run falls silent</source>
        <translation>ランのログが途絶えた</translation>
    </message>
    <message>
        <source>A job or a run fails</source>
        <translation>ジョブやランが失敗した</translation>
    </message>
    <message>
        <source>A job’s GPU is idle for ten minutes</source>
        <translation>ジョブの GPU が 10 分間アイドル</translation>
    </message>
    <message>
        <source>A disk that a run writes to is nearly full</source>
        <translation>ランの書き込み先ディスクの空きがわずか</translation>
    </message>
    <message>
        <source>Your rules, for every run that has the tag</source>
        <translation>自分のルール（そのタグを持つすべてのランに適用）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>signalbox::RunDetails</name>
    <message>
        <source>Select a run to see how it stands, and to write a note on it.</source>
        <translation>ランを選ぶと、状態の確認やメモの記入ができます。</translation>
    </message>
    <message>
        <source>Kept on this computer, and never in the log folder</source>
        <translation>この PC に保存され、ログフォルダーには書き込まれません</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters.</source>
        <translation>メモは %L1 文字以内です。</translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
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
        <source>Incomplete</source>
        <translation>一部のみ</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>&amp;Runs</source>
        <translation>ラン(&amp;R)</translation>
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
    <message>
        <source>&amp;Filter runs</source>
        <translation>ランを絞り込む(&amp;F)</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPlot</name>
    <message>
        <source>Scatter plot</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行座標</translation>
    </message>
</context>
<context>
    <name>signalbox::RunSelection</name>
    <message>
        <source>%1 · power</source>
        <translation>%1 · 電力</translation>
    </message>
</context>
<context>
    <name>signalbox::RunStatusView</name>
    <message>
        <source>Show the job</source>
        <translation>ジョブを表示</translation>
    </message>
    <message>
        <source>Last lines of output</source>
        <translation>出力の末尾</translation>
    </message>
    <message>
        <source>Last lines of %1</source>
        <translation>%1 の末尾</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableModel</name>
    <message>
        <source>This computer</source>
        <translation>この PC</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>アーカイブ済み</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>スター付き</translation>
    </message>
    <message>
        <source>In a filter: %1</source>
        <translation>フィルターでの名前: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableView</name>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Names of the runs</source>
        <translation>ラン名</translation>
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
    <name>signalbox::RunsPage</name>
    <message>
        <source>Show in the charts</source>
        <translation>グラフで表示</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>上位</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>その他の操作</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行座標</translation>
    </message>
    <message>
        <source>Tab&amp;le</source>
        <translation>表(&amp;L)</translation>
    </message>
    <message>
        <source>Compare configs</source>
        <translation>コンフィグを比較</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>平行座標</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 / %Ln ラン</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>ログを検索中</translation>
    </message>
    <message>
        <source>Runs appear here as they are found.</source>
        <translation>見つかったランから順に表示されます。</translation>
    </message>
    <message>
        <source>No runs to compare</source>
        <translation>比較するランがありません</translation>
    </message>
    <message>
        <source>Open a folder of logs to see its runs side by side.</source>
        <translation>ログフォルダーを開くと、ランを並べて比較できます。</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>すべてのランがアーカイブ済みです</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>ログはそのまま残っています。</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>アーカイブ済みのランを表示</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>一致するランがありません</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>すべてのランがフィルターで除外されています。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
    <message>
        <source>Metric: %1</source>
        <translation>メトリクス: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::SensorPicker</name>
    <message>
        <source>The sensor for the whole node</source>
        <translation>ノード全体のセンサー</translation>
    </message>
    <message>
        <source>Which GPUs are the run’s?</source>
        <translation>このランが使う GPU はどれですか？</translation>
    </message>
    <message>
        <source>Also recorded</source>
        <translation>あわせて記録するもの</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>利用できないもの</translation>
    </message>
</context>
<context>
    <name>signalbox::SmallDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>signalbox::StorageBuckets</name>
    <message>
        <source>Buckets</source>
        <translation>バケット</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選択済み</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>Open as charts</source>
        <translation>グラフで開く</translation>
    </message>
    <message>
        <source>This profile serves the bucket’s s3:// addresses.</source>
        <translation>このバケットの s3:// アドレスには、このプロファイルを使います。</translation>
    </message>
    <message>
        <source>Signalbox never writes to the bucket.</source>
        <translation>Signalbox はこのバケットに一切書き込みません。</translation>
    </message>
    <message>
        <source>Address to open</source>
        <translation>開くアドレス</translation>
    </message>
    <message>
        <source>List buckets a&amp;gain</source>
        <translation>バケットを再取得(&amp;G)</translation>
    </message>
    <message>
        <source>New &amp;bucket…</source>
        <translation>新しいバケット(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a bucket by its &amp;name…</source>
        <translation>名前でバケットを選択(&amp;N)…</translation>
    </message>
    <message>
        <source>Bucket is c&amp;hosen</source>
        <translation>このバケットを選択(&amp;H)</translation>
    </message>
    <message>
        <source>Bucket is read-onl&amp;y</source>
        <translation>バケットを読み取り専用にする(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Open bucket as charts</source>
        <translation>バケットをグラフで開く(&amp;O)</translation>
    </message>
    <message>
        <source>New bucket…</source>
        <translation>新しいバケット…</translation>
    </message>
    <message>
        <source>More about buckets</source>
        <translation>バケットのその他の操作</translation>
    </message>
    <message>
        <source>The bucket’s name</source>
        <translation>バケットの名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Listing buckets…</source>
        <translation>バケットを取得中…</translation>
    </message>
    <message>
        <source>This account has no buckets yet.</source>
        <translation>このアカウントにはまだバケットがありません。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>There are no folders below it.</source>
        <translation>この下にフォルダーはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be opened by address.</source>
        <translation>
            <numerusform>ほか %Ln 件はアドレスで開けます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StorageEditor</name>
    <message>
        <source>Such as lab-minio</source>
        <translation>例: lab-minio</translation>
    </message>
    <message>
        <source>https://HOST[:PORT], or empty for Amazon S3</source>
        <translation>https://HOST[:PORT]（Amazon S3 なら空欄）</translation>
    </message>
    <message>
        <source>Empty to be asked for it</source>
        <translation>空欄なら後で入力</translation>
    </message>
    <message>
        <source>Empty to leave it as it is</source>
        <translation>空欄なら変更しません</translation>
    </message>
    <message>
        <source>Service credentials</source>
        <translation>サービス認証情報</translation>
    </message>
    <message>
        <source>Save and list buckets</source>
        <translation>保存してバケットを表示</translation>
    </message>
    <message>
        <source>New storage profile</source>
        <translation>新しいストレージプロファイル</translation>
    </message>
    <message>
        <source>Edit storage profile</source>
        <translation>ストレージプロファイルを編集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>エンドポイント</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>アクセスキー</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>キー ID</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Each machine uses the credentials that it already has: its AWS variables, ~/.aws/credentials, or the role of a cloud machine.</source>
        <translation>各マシンは、すでに持っている認証情報（AWS の変数、~/.aws/credentials、クラウドマシンのロール）を使います。</translation>
    </message>
    <message>
        <source>The secret is kept in the system’s keychain, and never in a settings file.</source>
        <translation>シークレットはシステムのキーチェーンに保存され、設定ファイルには書かれません。</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>認証情報</translation>
    </message>
</context>
<context>
    <name>signalbox::StoragePanel</name>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>未確認</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bucket(s)</source>
        <translation>
            <numerusform>%Ln バケット</numerusform>
        </translation>
    </message>
    <message>
        <source>Limited access</source>
        <translation>制限付きアクセス</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>アクセス不可</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>接続不可</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Storage profiles</source>
        <translation>ストレージプロファイル</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>ストレージを追加…</translation>
    </message>
    <message>
        <source>A&amp;dd storage…</source>
        <translation>ストレージを追加(&amp;D)…</translation>
    </message>
    <message>
        <source>Ed&amp;it storage profile…</source>
        <translation>ストレージプロファイルを編集(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Forget the profile’s secret</source>
        <translation>プロファイルのシークレットを削除(&amp;F)</translation>
    </message>
    <message>
        <source>Remove storage profi&amp;le…</source>
        <translation>ストレージプロファイルを削除(&amp;L)…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>More about this profile</source>
        <translation>このプロファイルのその他の操作</translation>
    </message>
    <message>
        <source>The storage profiles cannot be loaded</source>
        <translation>ストレージプロファイルを読み込めません</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>No storage yet</source>
        <translation>ストレージはまだありません</translation>
    </message>
    <message>
        <source>Add an S3 service to chart the logs in its buckets, and to keep datasets there.</source>
        <translation>S3 サービスを追加すると、バケット内のログをグラフにしたり、データセットを保管したりできます。</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>エンドポイント</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>キー ID</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>認証情報</translation>
    </message>
    <message>
        <source>Those that each machine has</source>
        <translation>各マシンの認証情報</translation>
    </message>
    <message>
        <source>Remove the storage profile %1?</source>
        <translation>ストレージプロファイル %1 を削除しますか？</translation>
    </message>
    <message>
        <source>Its secret and its read-only marks are forgotten. Nothing in its buckets changes.</source>
        <translation>シークレットと読み取り専用の設定は削除されます。バケットの内容は変わりません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove storage profile</source>
        <translation>ストレージプロファイルの削除</translation>
    </message>
</context>
<context>
    <name>signalbox::Storages</name>
    <message>
        <source>No keychain has taken the secret, so it is asked for again at the next start.</source>
        <translation>シークレットをキーチェーンに保存できなかったため、次回の起動時に再入力が必要です。</translation>
    </message>
    <message>
        <source>The secret of %1 is forgotten.</source>
        <translation>%1 のシークレットを削除しました。</translation>
    </message>
    <message>
        <source>The bucket %1 was created.</source>
        <translation>バケット %1 を作成しました。</translation>
    </message>
</context>
<context>
    <name>signalbox::SuggestingField</name>
    <message>
        <source>Show suggestions</source>
        <translation>候補を表示</translation>
    </message>
</context>
<context>
    <name>signalbox::TableActions</name>
    <message>
        <source>Keep the &amp;best</source>
        <translation>上位のみ表示(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;tar</source>
        <translation>スター(&amp;T)</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>アーカイブ(&amp;V)</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>アーカイブ済みのランを表示</translation>
    </message>
    <message>
        <source>Only what differs</source>
        <translation>差分のみ</translation>
    </message>
    <message>
        <source>Clone its config</source>
        <translation>コンフィグを複製</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV でエクスポート…</translation>
    </message>
    <message>
        <source>Write a &amp;note</source>
        <translation>メモを書く(&amp;N)</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Sort by…</source>
        <translation>並べ替え…</translation>
    </message>
    <message>
        <source>By another metric…</source>
        <translation>他のメトリクスを基準にする…</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lowest %Ln</source>
        <translation>
            <numerusform>小さい順に %Ln 件を表示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the highest %Ln</source>
        <translation>
            <numerusform>大きい順に %Ln 件を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>この列を非表示</translation>
    </message>
    <message numerus="yes">
        <source>Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.</source>
        <translation>
            <numerusform>%Ln 件のランをアーカイブしました。「ラン ▸ 表 ▸ アーカイブ済みのランを表示」で再表示できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>基準: %1</translation>
    </message>
    <message numerus="yes">
        <source>The best %Ln</source>
        <translation>
            <numerusform>上位 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>すべてのラン</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>小さいほど良い</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
</context>
<context>
    <name>signalbox::TariffBar</name>
    <message>
        <source>The GPUs, or else the node</source>
        <translation>GPU、なければノード</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>kWh 単価</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e/kWh</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>What the building draws for each watt of its computers, 1 or more. It applies to cost and CO₂e only.</source>
        <translation>計算機 1 W あたりの施設全体の消費電力です（1 以上）。費用と CO₂e にだけ適用されます。</translation>
    </message>
    <message>
        <source>This takes a number of %L1 or more.</source>
        <translation>%L1 以上の数値を入力してください。</translation>
    </message>
</context>
<context>
    <name>signalbox::TextPanel</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>やり直す(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>補完(&amp;M)</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>次の問題(&amp;P)</translation>
    </message>
    <message>
        <source>Fi&amp;x this line</source>
        <translation>この行を修正(&amp;X)</translation>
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
        <translation>移動平均の重み（0〜%1）</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>signalbox::TransferBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Skip existing files</source>
        <translation>既存のファイルをスキップ</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>既存のファイルを置き換え</translation>
    </message>
</context>
<context>
    <name>signalbox::Transfers</name>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message numerus="yes">
        <source>Downloaded %Ln file(s) to %1</source>
        <translation>
            <numerusform>%Ln ファイルを %1 にダウンロードしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>%1 をアップロード中</translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイルをアップロードしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln 件待機中</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded the files that %1 lacked</source>
        <translation>%1 になかったファイルをダウンロードしました</translation>
    </message>
    <message>
        <source>Uploaded the files that the folder lacked</source>
        <translation>フォルダーになかったファイルをアップロードしました</translation>
    </message>
</context>
<context>
    <name>signalbox::Tray</name>
    <message>
        <source>Stay in the &amp;tray when closed</source>
        <translation>閉じてもトレイに常駐(&amp;T)</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>ウィンドウを表示</translation>
    </message>
    <message>
        <source>Show the alerts</source>
        <translation>アラートを表示</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>This desktop has no system tray. Minimise the window to go on getting alerts.</source>
        <translation>このデスクトップにはシステムトレイがありません。アラートを受け取り続けるには、ウィンドウを最小化してください。</translation>
    </message>
    <message numerus="yes">
        <source>Signalbox: %Ln new alert(s)</source>
        <translation>
            <numerusform>Signalbox: 新しいアラート %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::UploadPreview</name>
    <message>
        <source>Add to ignores</source>
        <translation>ignores に追加</translation>
    </message>
    <message>
        <source>Files to upload</source>
        <translation>アップロードするファイル</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>フォルダーを読み取れません。</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>フォルダーを読み取り中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) left out by “ignores”.</source>
        <translation>
            <numerusform>「ignores」で %Ln 件のパスを除外しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely a secret</source>
        <translation>機密情報の可能性</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大容量</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>除外</translation>
    </message>
</context>
<context>
    <name>signalbox::Views</name>
    <message>
        <source>There is no view with this name.</source>
        <translation>この名前のビューはありません。</translation>
    </message>
    <message>
        <source>Saved the view “%1”.</source>
        <translation>ビュー「%1」を保存しました。</translation>
    </message>
    <message>
        <source>Copy this view to this computer to open it.</source>
        <translation>このビューを開くには、この PC にコピーしてください。</translation>
    </message>
</context>
<context>
    <name>signalbox::ViewsMenu</name>
    <message>
        <source>Named &amp;views</source>
        <translation>保存したビュー(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back to what was open before</source>
        <translation>直前の表示に戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>このビューを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>このビューを保存</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>ファイルに保存(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Open a view file…</source>
        <translation>ビューのファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Rename the view</source>
        <translation>ビューの名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>A view has this name already, and will be replaced.</source>
        <translation>同じ名前のビューがあり、置き換えられます。</translation>
    </message>
    <message>
        <source>A view keeps the open locations, the filter and the layout of the charts.</source>
        <translation>ビューには、開いている場所、フィルター、グラフのレイアウトが保存されます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Remove the view</source>
        <translation>ビューを削除</translation>
    </message>
    <message>
        <source>“%1” will be removed. Its logs stay as they are.</source>
        <translation>「%1」を削除します。ログは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save the view as a file</source>
        <translation>ビューをファイルに保存</translation>
    </message>
    <message>
        <source>Open a view file</source>
        <translation>ビューのファイルを開く</translation>
    </message>
    <message>
        <source>Views (%1)</source>
        <translation>ビュー (%1)</translation>
    </message>
    <message>
        <source>Connect to open this view?</source>
        <translation>接続してこのビューを開きますか？</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>It has locations on other computers. Signalbox would log in there with your keys.</source>
        <translation>他のマシン上の場所が含まれています。接続すると、お使いの鍵でログインします。</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>除外して開く</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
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
        <translation>TensorBoard や CSV・JSON のログのすべての点を、リアルタイムにグラフ化します。</translation>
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
    <message>
        <source>Connect to host</source>
        <translation>ホストに接続</translation>
    </message>
</context>
<context>
    <name>signalbox::YamlEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>ファイルのテキスト</translation>
    </message>
</context>
</TS>
