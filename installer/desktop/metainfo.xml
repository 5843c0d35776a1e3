<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain. The project has none, and example.org is reserved. -->
  <id>org.example.Signalbox</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Signalbox</name>
  <summary>Chart training logs and launch jobs</summary>
  <summary xml:lang="ja">学習ログをグラフにし、ジョブを投入</summary>
  <summary xml:lang="nl">Bekijk trainingslogs in grafieken en start jobs</summary>
  <summary xml:lang="pt_BR">Veja logs de treinamento em gráficos e submeta jobs</summary>
  <summary xml:lang="ru">Графики по логам обучения и запуск задач</summary>
  <description>
    <p>Signalbox charts every point of your training logs, live, beside the power that they cost. It reads TensorBoard event files and CSV or JSON logs, on this computer, on an SSH host or in an S3 bucket.</p>
    <p xml:lang="ja">Signalbox は、学習ログのすべてのデータ点を消費電力とあわせてリアルタイムにグラフ表示します。この PC、SSH ホスト、S3 バケットにある TensorBoard のイベントファイルや CSV、JSON のログを読み込めます。</p>
    <p xml:lang="nl">Signalbox toont elk punt van je trainingslogs live in grafieken, naast het vermogen dat de training kost. Het leest eventbestanden van TensorBoard en CSV- of JSON-logs, op deze computer, op een SSH-host of in een S3-bucket.</p>
    <p xml:lang="pt_BR">O Signalbox mostra em gráficos, ao vivo, todos os pontos dos seus logs de treinamento, ao lado da energia consumida. Ele lê arquivos de eventos do TensorBoard e logs CSV ou JSON, neste computador, em um host SSH ou em um bucket S3.</p>
    <p xml:lang="ru">Signalbox в реальном времени строит графики по всем точкам логов обучения и показывает рядом потребляемую мощность. Он читает файлы событий TensorBoard и логи в форматах CSV и JSON на этом компьютере, на SSH-хосте или в бакете S3.</p>
    <p>It also checks a job’s training.yaml as you type, and launches it on this computer, a GPU server or a Slurm cluster. Nothing needs installing on those hosts.</p>
    <p xml:lang="ja">ジョブの training.yaml を入力中に検証し、この PC、GPU マシン、Slurm クラスターに投入することもできます。ホスト側へのインストールは不要です。</p>
    <p xml:lang="nl">Het controleert ook de training.yaml van een job terwijl je typt, en start die op deze computer, een GPU-server of een Slurm-cluster. Op die hosts hoef je niets te installeren.</p>
    <p xml:lang="pt_BR">Ele também valida o training.yaml de um job enquanto você digita e o submete neste computador, em um servidor de GPU ou em um cluster Slurm. Não é preciso instalar nada nesses hosts.</p>
    <p xml:lang="ru">Кроме того, он проверяет training.yaml по мере ввода и запускает задачу на этом компьютере, GPU-сервере или кластере Slurm. На хосты ничего устанавливать не нужно.</p>
  </description>
  <launchable type="desktop-id">signalbox.desktop</launchable>
  <provides>
    <binary>signalbox</binary>
    <mediatype>application/x-tensorflow-events</mediatype>
    <mediatype>application/x-signalbox-view</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
