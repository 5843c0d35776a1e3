<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>ChartImage</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>error: %1</source>
        <translation>ошибка: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>предупреждение: %1</translation>
    </message>
    <message>
        <source>The same as a LOCATION.</source>
        <translation>То же, что LOCATION.</translation>
    </message>
    <message>
        <source>Several locations, each with a name for its runs.</source>
        <translation>Несколько источников, каждый с именем для своих запусков.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>A LOCATION is empty.</source>
        <translation>Один из аргументов LOCATION пуст.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes one of: %3.</source>
        <translation>--%1 не может быть «%2». Допустимые значения: %3.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>A LOCATION is a folder of logs, an event file, or a CSV or JSON log.</source>
        <translation>LOCATION — это папка с логами, файл событий либо лог в формате CSV или JSON.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Параметры:</translation>
    </message>
    <message>
        <source>Give at least one LOCATION.</source>
        <translation>Укажите хотя бы один LOCATION.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>Не удаётся открыть дисплей.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the search</source>
        <translation>Очистить поиск</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote is not closed. The file was not read beyond it.</source>
        <translation>Запись, которая начинается в строке %1, превышает предел в %L2 МиБ: возможно, не закрыта кавычка. Дальше файл не прочитан.</translation>
    </message>
    <message>
        <source>No header with numbers under it was found in the first %L1 lines.</source>
        <translation>В первых %L1 строках не найден заголовок с числами под ним.</translation>
    </message>
    <message>
        <source>Line %1 has more than %L2 columns. The file was not read beyond it.</source>
        <translation>В строке %1 столбцов больше, чем %L2. Дальше файл не прочитан.</translation>
    </message>
    <message>
        <source>Line %1 names the column “%2” twice. The second is shown as “%3”.</source>
        <translation>В строке %1 столбец «%2» указан дважды. Второй показан как «%3».</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>Строка %1 пропущена: ячеек в ней %L2, а в заголовке — %L3.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they are shown as “%4” to “%5”.</source>
        <translation>В строке %1 ячеек %L2, а в заголовке — %L3. Из заголовка неясно, что содержат такие строки, поэтому они показаны под именами от «%4» до «%5».</translation>
    </message>
    <message>
        <source>It has no header with rows of numbers under it. Columns must be separated by commas, semicolons or tabs.</source>
        <translation>В файле нет заголовка со строками чисел под ним. Столбцы должны разделяться запятыми, точками с запятой или табуляцией.</translation>
    </message>
    <message>
        <source>The quotation mark that opens on line %1 is never closed, so the lines from there on were not read.</source>
        <translation>Кавычка, открытая в строке %1, не закрыта, поэтому строки начиная с этой не прочитаны.</translation>
    </message>
    <message>
        <source>It is not a text file: line %1 holds binary data. If it is a spreadsheet or an archive, save or unpack it as CSV.</source>
        <translation>Это не текстовый файл: в строке %1 двоичные данные. Если это электронная таблица или архив, сохраните или распакуйте его как CSV.</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>The demo cannot write its logs into this folder.</source>
        <translation>Не удаётся записать логи демо в эту папку.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Не удаётся записать (%1).</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Нет такого файла или папки.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Доступ запрещён.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
</context>
<context>
    <name>EventLog</name>
    <message>
        <source>The record at offset %1 is not an event and was skipped.</source>
        <translation>Запись по смещению %1 не является событием и пропущена.</translation>
    </message>
    <message>
        <source>The record at offset %1 has a wrong checksum. Bytes skipped: %L2.</source>
        <translation>У записи по смещению %1 неверная контрольная сумма. Пропущено байтов: %L2.</translation>
    </message>
    <message>
        <source>The record at offset %1 claims to be longer than the limit of %L2 MiB and was skipped.</source>
        <translation>Запись по смещению %1 пропущена: её заявленная длина превышает предел в %L2 МиБ.</translation>
    </message>
    <message>
        <source>It is not an event file: there is no valid record from offset 0 on.</source>
        <translation>Это не файл событий: начиная со смещения 0 нет ни одной корректной записи.</translation>
    </message>
    <message>
        <source>There is no valid record at offset %1. Bytes skipped: %L2.</source>
        <translation>По смещению %1 нет корректной записи. Пропущено байтов: %L2.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Prints every point, with the columns run, tag, step, wall_time and value.</source>
        <translation>Выводит все точки со столбцами run, tag, step, wall_time и value.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Только запуски, в имени которых найдено это регулярное выражение.</translation>
    </message>
    <message>
        <source>Only tags in which this regular expression is found.</source>
        <translation>Только теги, в которых найдено это регулярное выражение.</translation>
    </message>
    <message>
        <source>The default is csv.</source>
        <translation>По умолчанию — csv.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Записать в этот файл.</translation>
    </message>
    <message>
        <source>“%2” is not a regular expression: %3 (character %1).</source>
        <translation>«%2» — не регулярное выражение: %3 (символ %1).</translation>
    </message>
    <message>
        <source>No point matches --run and --tag.</source>
        <translation>Ни одна точка не подходит под --run и --tag.</translation>
    </message>
    <message>
        <source>These logs hold no scalars.</source>
        <translation>В этих логах нет скаляров.</translation>
    </message>
    <message>
        <source>It is one of the logs being read, so it was not replaced. Choose another file.</source>
        <translation>Это один из читаемых логов, поэтому он не был заменён. Выберите другой файл.</translation>
    </message>
</context>
<context>
    <name>JsonDocumentLog</name>
    <message>
        <source>It is larger than the limit of %L1 MiB for a JSON document and was not read.</source>
        <translation>Файл превышает предел в %L1 МиБ для документа JSON и не прочитан.</translation>
    </message>
    <message>
        <source>It was not read beyond line %1: %2.</source>
        <translation>Файл не прочитан дальше строки %1: %2.</translation>
    </message>
</context>
<context>
    <name>JsonLineRows</name>
    <message>
        <source>Line %1 was skipped: %2.</source>
        <translation>Строка %1 пропущена: %2.</translation>
    </message>
</context>
<context>
    <name>LineLog</name>
    <message>
        <source>Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.</source>
        <translation>Строка %1 превышает предел в %L2 МиБ. Дальше файл не прочитан.</translation>
    </message>
    <message>
        <source>Line %1 holds NUL bytes, which are not text, and was skipped.</source>
        <translation>Строка %1 пропущена: в ней есть нулевые байты, а это не текст.</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>No point could be read.</source>
        <translation>Не удалось прочитать ни одной точки.</translation>
    </message>
    <message>
        <source>It holds no logs: no event file (*tfevents*), and no table of metrics with rows.</source>
        <translation>Здесь нет логов: ни файла событий (*tfevents*), ни непустой таблицы метрик.</translation>
    </message>
</context>
<context>
    <name>MarkPainter</name>
    <message>
        <source>restart</source>
        <translation>перезапуск</translation>
    </message>
    <message>
        <source>step back</source>
        <translation>откат шага</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 д</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
</context>
<context>
    <name>RowCollector</name>
    <message>
        <source>it is nested more than %L1 levels deep</source>
        <translation>глубина вложенности превышает %L1</translation>
    </message>
    <message>
        <source>it has more than %L1 values in one row</source>
        <translation>число значений в одной записи превышает %L1</translation>
    </message>
    <message>
        <source>the JSON ends too early</source>
        <translation>JSON неожиданно обрывается</translation>
    </message>
    <message>
        <source>the JSON is not valid at “%1”</source>
        <translation>ошибка в JSON около «%1»</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Saves the window once it has loaded. Without a LOCATION it shows what was open last time.</source>
        <translation>Сохраняет снимок окна после загрузки. Без LOCATION показывает то, что было открыто в прошлый раз.</translation>
    </message>
    <message>
        <source>Where to save the picture.</source>
        <translation>Куда сохранить изображение.</translation>
    </message>
    <message>
        <source>The page to show: metrics.</source>
        <translation>Какую страницу показать: metrics.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>Цветовая тема.</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>Язык окна.</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>Размер окна. По умолчанию — 1280x800.</translation>
    </message>
    <message>
        <source>Train the demo&apos;s models for a moment, and show them.</source>
        <translation>Немного обучить демо-модели и показать их.</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>Укажите имя изображения: -o FILE.png.</translation>
    </message>
    <message>
        <source>--size takes a size from 800x480 to 7680x4320.</source>
        <translation>--size принимает размер от 800x480 до 7680x4320.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Файл не удаётся прочитать (%1), поэтому изменения не сохраняются.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote it. It is left as it is, and changes are not saved.</source>
        <translation>Файл записан более новой версией Signalbox. Он оставлен как есть, изменения не сохраняются.</translation>
    </message>
    <message>
        <source>It is damaged and cannot be moved, so changes are not saved.</source>
        <translation>Файл повреждён, и его не удаётся переместить, поэтому изменения не сохраняются.</translation>
    </message>
    <message>
        <source>It is damaged. It was kept as %1.</source>
        <translation>Файл повреждён. Он сохранён как %1.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Загружает все точки и выводит список запусков и их тегов.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>точек</translation>
    </message>
    <message>
        <source>first step</source>
        <translation>первый шаг</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>посл. шаг</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин.</translation>
    </message>
    <message>
        <source>max</source>
        <translation>макс.</translation>
    </message>
    <message>
        <source>last</source>
        <translation>последнее</translation>
    </message>
    <message>
        <source>(no scalars)</source>
        <translation>(нет скаляров)</translation>
    </message>
    <message>
        <source>Runs: %L1. Points: %L2.</source>
        <translation>Запусков: %L1. Точек: %L2.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Line %1 has no step and was skipped.</source>
        <translation>Строка %1 пропущена: в ней нет шага.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its step “%2” is not a whole number.</source>
        <translation>Строка %1 пропущена: её шаг «%2» — не целое число.</translation>
    </message>
    <message>
        <source>The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.</source>
        <translation>Столбец «%2» не используется как шаг: «%3» в строке %1 — не целое число.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands separators and with a decimal point. Cells left out: %L2.</source>
        <translation>Строка %1, столбец «%3»: в «%4» разделитель может отделять и дробную часть, и тысячи. Записывайте числа без разделителей тысяч и с десятичной точкой. Пропущено ячеек: %L2.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.</source>
        <translation>Строка %1, столбец «%3»: «%4» — не число. Пропущено ячеек: %L2.</translation>
    </message>
    <message>
        <source>It has no column of numbers to chart.</source>
        <translation>В файле нет числового столбца для графика.</translation>
    </message>
</context>
<context>
    <name>TagTable</name>
    <message>
        <source>The tag “%2” is longer than %L1 bytes and was left out.</source>
        <translation>Тег «%2» пропущен: его длина в байтах превышает %L1.</translation>
    </message>
    <message>
        <source>It has more than %L1 tags, and the rest were left out.</source>
        <translation>Число тегов в файле превышает %L1, остальные пропущены.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8 and were read as Latin-1. Save the file as UTF-8.</source>
        <translation>Некоторые имена записаны не в UTF-8 и прочитаны как Latin-1. Сохраните файл в UTF-8.</translation>
    </message>
</context>
<context>
    <name>Ticks</name>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>date format</comment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>TreeWalk</name>
    <message>
        <source>It holds more than %L1 folders, and the rest were not searched. Open a folder closer to the logs.</source>
        <translation>Число вложенных папок превышает %L1, остальные не просмотрены. Откройте папку ближе к логам.</translation>
    </message>
    <message>
        <source>It is more than %L1 folders deep, so it was not searched.</source>
        <translation>Папка не просмотрена: глубина вложенности превышает %L1.</translation>
    </message>
    <message>
        <source>It is neither a folder nor an ordinary file.</source>
        <translation>Это не папка и не обычный файл.</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Further problems in this file: %L1.</source>
        <translation>Других проблем в этом файле: %L1.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>There is no display. The commands summary, export and screenshot need none: see signalbox --help.</source>
        <translation>Нет дисплея. Командам summary, export и screenshot он не нужен: см. signalbox --help.</translation>
    </message>
    <message>
        <source>Trains a few small models and shows their curves live.</source>
        <translation>Обучает несколько небольших моделей и показывает их кривые в реальном времени.</translation>
    </message>
    <message>
        <source>Opens the window, with the locations of last time and those given.</source>
        <translation>Открывает окно с прежними и указанными источниками.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Команды (у каждой есть свой --help):</translation>
    </message>
    <message>
        <source>Lists runs and tags.</source>
        <translation>Выводит список запусков и тегов.</translation>
    </message>
    <message>
        <source>Prints every point as CSV or JSON Lines.</source>
        <translation>Выводит все точки в формате CSV или JSON Lines.</translation>
    </message>
    <message>
        <source>Saves a picture of the window.</source>
        <translation>Сохраняет снимок окна.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a path. See signalbox --help.</source>
        <translation>«%1» — не команда и не путь. См. signalbox --help.</translation>
    </message>
</context>
<context>
    <name>signalbox::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
</context>
<context>
    <name>signalbox::AxisActions</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Relative time</source>
        <translation>Отн. время</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Дата и время</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>&amp;Логарифмическая ось X</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>Ло&amp;гарифмическая ось Y</translation>
    </message>
    <message>
        <source>Ignore &amp;outliers</source>
        <translation>Игнорировать &amp;выбросы</translation>
    </message>
    <message>
        <source>Show points that a &amp;restart replaced</source>
        <translation>Показывать точки, заменённые при &amp;перезапуске</translation>
    </message>
    <message>
        <source>Smooth &amp;more</source>
        <translation>&amp;Усилить сглаживание</translation>
    </message>
    <message>
        <source>Smooth &amp;less</source>
        <translation>Осла&amp;бить сглаживание</translation>
    </message>
    <message>
        <source>X: %1, log</source>
        <translation>X: %1, лог.</translation>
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
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Свернуть</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more</source>
        <translation>
            <numerusform>Показать ещё %Ln</numerusform>
            <numerusform>Показать ещё %Ln</numerusform>
            <numerusform>Показать ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages</source>
        <translation>Другие сообщения</translation>
    </message>
</context>
<context>
    <name>signalbox::Card</name>
    <message>
        <source>Reset zoom</source>
        <translation>Сбросить масштаб</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Закрепить вверху</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>Назад ко всем графикам</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Полный размер</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>Копировать или сохранить</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Последнее значение в запуске %1: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::CardGrid</name>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Закреплённые</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>Без группы</translation>
    </message>
</context>
<context>
    <name>signalbox::ChartActions</name>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;График</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>Полный &amp;размер</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>&amp;Закрепить вверху</translation>
    </message>
    <message>
        <source>Reset &amp;zoom of all charts</source>
        <translation>Сбросить &amp;масштаб всех графиков</translation>
    </message>
    <message>
        <source>&amp;Copy image</source>
        <translation>&amp;Копировать изображение</translation>
    </message>
    <message>
        <source>&amp;Save image…</source>
        <translation>&amp;Сохранить изображение…</translation>
    </message>
    <message>
        <source>Copy &amp;data as CSV</source>
        <translation>Копировать &amp;данные как CSV</translation>
    </message>
    <message>
        <source>Save data &amp;as CSV…</source>
        <translation>Со&amp;хранить данные как CSV…</translation>
    </message>
    <message>
        <source>&amp;Export all charts as CSV…</source>
        <translation>&amp;Экспортировать все графики в CSV…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>Изображение скопировано в буфер обмена.</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>The data is on the clipboard.</source>
        <translation>Данные скопированы в буфер обмена.</translation>
    </message>
    <message>
        <source>The clipboard takes up to %L1 points. Save the data as a file instead.</source>
        <translation>Буфер обмена вмещает не более %L1 точек. Сохраните данные в файл.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>Сглаживание: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::DropHint</name>
    <message>
        <source>Drop to open</source>
        <translation>Отпустите, чтобы открыть</translation>
    </message>
</context>
<context>
    <name>signalbox::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>&amp;Открыть папку…</translation>
    </message>
    <message>
        <source>Open log &amp;file…</source>
        <translation>Открыть &amp;файл лога…</translation>
    </message>
    <message>
        <source>Open log file</source>
        <translation>Открыть файл лога</translation>
    </message>
    <message>
        <source>Logs (%1)</source>
        <translation>Логи (%1)</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Все файлы (%1)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Открыть &amp;недавние</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>Попробовать &amp;демо</translation>
    </message>
    <message>
        <source>Re&amp;load now</source>
        <translation>О&amp;бновить сейчас</translation>
    </message>
    <message>
        <source>Ca&amp;ncel loading</source>
        <translation>Отменить за&amp;грузку</translation>
    </message>
    <message>
        <source>&amp;Close location</source>
        <translation>&amp;Закрыть источник</translation>
    </message>
    <message>
        <source>Open log folder</source>
        <translation>Открыть папку с логами</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>Close &amp;all</source>
        <translation>Закрыть &amp;все</translation>
    </message>
</context>
<context>
    <name>signalbox::Header</name>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Loading · %L1%</source>
        <translation>Загрузка · %L1%</translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Поиск логов</translation>
    </message>
    <message>
        <source>Cancelled · not all points are shown</source>
        <translation>Отменено · показаны не все точки</translation>
    </message>
    <message>
        <source>Waiting for logs</source>
        <translation>Ожидание логов</translation>
    </message>
    <message>
        <source>Live · %1 ago</source>
        <translation>Идёт запись · %1 назад</translation>
    </message>
    <message>
        <source>Watching · last written %1 ago</source>
        <translation>Наблюдение · запись %1 назад</translation>
    </message>
</context>
<context>
    <name>signalbox::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>&amp;Мышь и клавиатура</translation>
    </message>
    <message>
        <source>&amp;About Signalbox</source>
        <translation>&amp;О программе Signalbox</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>Мышь и клавиатура</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Drag, Ctrl+wheel, or + and −</source>
        <translation>Перетаскивание, Ctrl+колесо или + и −</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+← and Shift+→</source>
        <translation>Shift+перетаскивание или Shift+← и Shift+→</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Сбросить масштаб</translation>
    </message>
    <message>
        <source>Double click, or 0</source>
        <translation>Двойной щелчок или 0</translation>
    </message>
    <message>
        <source>Move the crosshair</source>
        <translation>Переместить перекрестие</translation>
    </message>
    <message>
        <source>Ctrl+← and Ctrl+→</source>
        <translation>Ctrl+← и Ctrl+→</translation>
    </message>
    <message>
        <source>Go to another chart</source>
        <translation>Перейти к другому графику</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Клавиши со стрелками</translation>
    </message>
    <message>
        <source>Full size and back</source>
        <translation>Полный размер и обратно</translation>
    </message>
    <message>
        <source>Enter, or a double click on the title</source>
        <translation>Enter или двойной щелчок по заголовку</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Показать или скрыть</translation>
    </message>
    <message>
        <source>Click its colour, or Space</source>
        <translation>Щелчок по его цвету или Пробел</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>Показать только этот</translation>
    </message>
    <message>
        <source>Ctrl+click its colour</source>
        <translation>Ctrl+щелчок по его цвету</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Double click, or F2</source>
        <translation>Двойной щелчок или F2</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>О программе Signalbox</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>Каждая точка каждой кривой обучения — в реальном времени.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Свободная программа под лицензией GNU General Public License версии 3 или более поздней.</translation>
    </message>
    <message>
        <source>Built with Qt %1. The translations are machine-written.</source>
        <translation>Собрано с Qt %1. Переводы выполнены машинным способом.</translation>
    </message>
</context>
<context>
    <name>signalbox::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Show &amp;warnings</source>
        <translation>Показать &amp;предупреждения</translation>
    </message>
    <message>
        <source>There are no warnings.</source>
        <translation>Предупреждений нет.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Only folders and files on this computer can be opened.</source>
        <translation>Открывать можно только папки и файлы на этом компьютере.</translation>
    </message>
</context>
<context>
    <name>signalbox::MetricsPage</name>
    <message>
        <source>&amp;Search tags</source>
        <translation>&amp;Найти теги</translation>
    </message>
    <message>
        <source>&amp;Collapse all groups</source>
        <translation>&amp;Свернуть все группы</translation>
    </message>
    <message>
        <source>&amp;Expand all groups</source>
        <translation>&amp;Развернуть все группы</translation>
    </message>
    <message>
        <source>X &amp;axis</source>
        <translation>&amp;Ось X</translation>
    </message>
    <message>
        <source>No tag matches</source>
        <translation>Теги не найдены</translation>
    </message>
    <message>
        <source>None of the shown runs has a tag like “%1”.</source>
        <translation>В показанных запусках нет тегов по запросу «%1».</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Очистить поиск</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>Ни один запуск не показан</translation>
    </message>
    <message>
        <source>Every run is hidden, or left out by the search for runs.</source>
        <translation>Все запуски скрыты или отфильтрованы поиском запусков.</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>Показать все запуски</translation>
    </message>
    <message>
        <source>Loading was cancelled</source>
        <translation>Загрузка отменена</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>Скаляров пока нет</translation>
    </message>
    <message>
        <source>These logs hold no numbers to chart. Charts appear as soon as some are written.</source>
        <translation>В этих логах нет чисел для графиков. Графики появятся, как только числа будут записаны.</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>Открыть другую папку…</translation>
    </message>
    <message>
        <source>This location cannot be read</source>
        <translation>Не удаётся прочитать этот источник</translation>
    </message>
    <message>
        <source>No logs here yet</source>
        <translation>Здесь пока нет логов</translation>
    </message>
    <message>
        <source>Watching %1 for event files and tables of metrics. Charts appear as soon as one is written.</source>
        <translation>Ожидание файлов событий и таблиц метрик в %1. Графики появятся, как только будет записан первый файл.</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and opens it as soon as it can.</source>
        <translation>Signalbox повторяет попытки и откроет его, как только сможет.</translation>
    </message>
</context>
<context>
    <name>signalbox::Plot</name>
    <message numerus="yes">
        <source>%Ln run(s) logged no wall time</source>
        <translation>
            <numerusform>У %Ln запуска не записано время</numerusform>
            <numerusform>У %Ln запусков не записано время</numerusform>
            <numerusform>У %Ln запусков не записано время</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) cannot be drawn on a log axis</source>
        <translation>
            <numerusform>%Ln точку нельзя показать на лог. оси</numerusform>
            <numerusform>%Ln точки нельзя показать на лог. оси</numerusform>
            <numerusform>%Ln точек нельзя показать на лог. оси</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemBanner</name>
    <message>
        <source>The default settings are in use.</source>
        <translation>Используются настройки по умолчанию.</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>signalbox::ReadoutPopup</name>
    <message>
        <source>Step %L1</source>
        <translation>Шаг %L1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Сглаженное</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>%1 (before restart)</source>
        <translation>%1 (до перезапуска)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
    <message>
        <source>Live</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>No logs</source>
        <translation>Нет логов</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Tags: %L1 · Points: %L2</source>
        <translation>Тегов: %L1 · Точек: %L2</translation>
    </message>
    <message>
        <source>Last written %1 ago</source>
        <translation>Последняя запись %1 назад</translation>
    </message>
    <message>
        <source>The latest value of a loss is NaN or infinite.</source>
        <translation>Последнее значение одной из функций потерь — NaN или бесконечность.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Частично</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Не найдено</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>Search runs</source>
        <translation>Поиск запусков</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Запуски</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Часть имени или регулярное выражение</translation>
    </message>
    <message>
        <source>Show, hide, rename or recolour runs</source>
        <translation>Показать, скрыть, переименовать запуски или сменить их цвет</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Цвет</translation>
    </message>
    <message>
        <source>Show or &amp;hide</source>
        <translation>Показать или &amp;скрыть</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>Показать &amp;только этот</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>Показать &amp;все</translation>
    </message>
    <message>
        <source>Hi&amp;de all</source>
        <translation>С&amp;крыть все</translation>
    </message>
    <message>
        <source>&amp;Search runs</source>
        <translation>&amp;Найти запуски</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>Цвет &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Другой…</translation>
    </message>
    <message>
        <source>&amp;Close this location</source>
        <translation>&amp;Закрыть этот источник</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 из %Ln запуска</numerusform>
            <numerusform>%L1 из %Ln запусков</numerusform>
            <numerusform>%L1 из %Ln запусков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 точка</numerusform>
            <numerusform>%1 точки</numerusform>
            <numerusform>%1 точек</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunView</name>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
</context>
<context>
    <name>signalbox::Toolbar</name>
    <message>
        <source>Search tags</source>
        <translation>Поиск тегов</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Лог. Y</translation>
    </message>
    <message>
        <source>Ignore outliers</source>
        <translation>Без выбросов</translation>
    </message>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Часть имени или регулярное выражение</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>Smoothing weight</source>
        <translation>Вес сглаживания</translation>
    </message>
    <message>
        <source>The weight of the moving average, from 0 to %1</source>
        <translation>Вес скользящего среднего, от 0 до %1</translation>
    </message>
    <message>
        <source>Fit the y axis to each run&apos;s middle 90% of values</source>
        <translation>Подогнать ось Y под центральные 90% значений каждого запуска</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>signalbox::Welcome</name>
    <message>
        <source>Drop a log folder here</source>
        <translation>Перетащите сюда папку с логами</translation>
    </message>
    <message>
        <source>Signalbox charts every point of TensorBoard event files and CSV or JSON logs, live.</source>
        <translation>Signalbox в реальном времени выводит на графики каждую точку из файлов событий TensorBoard и логов CSV или JSON.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Попробовать демо</translation>
    </message>
    <message>
        <source>Recent locations</source>
        <translation>Недавние источники</translation>
    </message>
</context>
</TS>
