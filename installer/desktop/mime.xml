<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tensorflow-events">
    <comment>TensorBoard event file</comment>
    <comment xml:lang="ja">TensorBoard イベントファイル</comment>
    <comment xml:lang="nl">TensorBoard-eventbestand</comment>
    <comment xml:lang="pt">Arquivo de eventos do TensorBoard</comment>
    <comment xml:lang="pt_BR">Arquivo de eventos do TensorBoard</comment>
    <comment xml:lang="ru">Файл событий TensorBoard</comment>
    <icon name="signalbox"/>
    <!-- The names end in a host's name and numbers, which other types would take for a suffix. -->
    <glob pattern="*.tfevents.*" weight="60"/>
    <glob pattern="*.tfevents"/>
  </mime-type>

  <mime-type type="application/x-signalbox-view">
    <comment>Signalbox view</comment>
    <comment xml:lang="ja">Signalbox のビュー</comment>
    <comment xml:lang="nl">Signalbox-weergave</comment>
    <comment xml:lang="pt">Visualização do Signalbox</comment>
    <comment xml:lang="pt_BR">Visualização do Signalbox</comment>
    <comment xml:lang="ru">Сохранённый вид Signalbox</comment>
    <icon name="signalbox"/>
    <glob pattern="*.signalbox-view"/>
  </mime-type>

  <!-- A program that declares folders or YAML becomes their default unless someone has chosen another. So Signalbox
       declares only these two, as their last ancestors: it is offered, after every file manager and text editor. -->
  <mime-type type="inode/x-signalbox-folder">
    <comment>Folder</comment>
  </mime-type>
  <mime-type type="text/x-signalbox-config">
    <comment>YAML document</comment>
  </mime-type>
  <mime-type type="inode/directory">
    <sub-class-of type="inode/x-signalbox-folder"/>
  </mime-type>
  <mime-type type="application/x-yaml">
    <sub-class-of type="text/plain"/>
    <sub-class-of type="text/x-signalbox-config"/>
  </mime-type>
  <!-- The name in later releases of shared-mime-info. -->
  <mime-type type="application/yaml">
    <sub-class-of type="text/plain"/>
    <sub-class-of type="text/x-signalbox-config"/>
  </mime-type>
</mime-info>
