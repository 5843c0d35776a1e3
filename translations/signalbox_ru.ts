<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>An address cannot hold a password. Signalbox asks for it when it connects.</source>
        <translation>В адресе не может быть пароля. Signalbox спросит его при подключении.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Порт должен быть числом от 1 до 65535.</translation>
    </message>
    <message>
        <source>This is not an address. Write host, user@host or user@host:port, with only letters, digits, dots and inner hyphens in the host’s name.</source>
        <translation>Это не адрес. Укажите host, user@host или user@host:port; в имени хоста допустимы только буквы, цифры, точки и дефисы внутри.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, dots and inner hyphens.</source>
        <translation>В имени пользователя допустимы только буквы, цифры, точки и дефисы внутри.</translation>
    </message>
</context>
<context>
    <name>Alert</name>
    <message>
        <source>Diverged</source>
        <translation>Разошёлся</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Завис</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>No improvement</source>
        <translation>Нет улучшения</translation>
    </message>
    <message>
        <source>GPU idle</source>
        <translation>GPU простаивает</translation>
    </message>
    <message>
        <source>Disk full</source>
        <translation>Мало места</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершён</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлен</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>%1 has diverged</source>
        <translation>%1: обучение разошлось</translation>
    </message>
    <message>
        <source>%1 has stalled</source>
        <translation>%1: обучение зависло</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1: завершение с ошибкой</translation>
    </message>
    <message>
        <source>%1 has crossed a threshold</source>
        <translation>%1: пройден порог</translation>
    </message>
    <message>
        <source>%1 has stopped improving</source>
        <translation>%1: метрика не улучшается</translation>
    </message>
    <message>
        <source>%1 leaves a GPU idle</source>
        <translation>%1: GPU простаивает</translation>
    </message>
    <message>
        <source>A disk of %1 is nearly full</source>
        <translation>%1: диск почти заполнен</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1: обучение завершено</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1: обучение остановлено</translation>
    </message>
    <message>
        <source>%1 has set a new best</source>
        <translation>%1: новый рекорд</translation>
    </message>
</context>
<context>
    <name>Bmc</name>
    <message>
        <source>It refused the user name or the password, which was not tried again. Check both.</source>
        <translation>Имя пользователя или пароль отклонены; повторной попытки не было. Проверьте и то и другое.</translation>
    </message>
    <message>
        <source>It does not answer. Check the address, your network, and that IPMI over LAN is switched on.</source>
        <translation>Нет ответа. Проверьте адрес, сеть и включён ли IPMI over LAN.</translation>
    </message>
    <message>
        <source>No session could be opened (%1). Allow cipher suite 3 or 17 for this user. A user name has at most 16 bytes, and a password 20.</source>
        <translation>Не удалось открыть сеанс (%1). Разрешите этому пользователю набор шифров 3 или 17. Имя пользователя&#xa0;— до 16 байт, пароль&#xa0;— до 20.</translation>
    </message>
    <message>
        <source>This Signalbox was built without FreeIPMI.</source>
        <translation>Signalbox собран без FreeIPMI.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Starting</source>
        <translation>Запускается</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключён</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлен</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>It waits for resources.</source>
        <translation>Инстанс ждёт ресурсов.</translation>
    </message>
    <message>
        <source>It waits for resources (%1).</source>
        <translation>Инстанс ждёт ресурсов (%1).</translation>
    </message>
    <message>
        <source>It was stopped on request.</source>
        <translation>Остановлен по запросу.</translation>
    </message>
    <message>
        <source>The host or Slurm told it to end.</source>
        <translation>Остановлен хостом или Slurm.</translation>
    </message>
    <message>
        <source>It stopped itself after %1 without use.</source>
        <translation>Остановился сам после %1 простоя.</translation>
    </message>
    <message>
        <source>It stopped itself after running for %1.</source>
        <translation>Остановился сам, проработав %1.</translation>
    </message>
    <message>
        <source>It stopped itself at %1.</source>
        <translation>Остановился сам в %1.</translation>
    </message>
    <message>
        <source>Its host does not answer, so it may still be running.</source>
        <translation>Хост не отвечает, поэтому инстанс, возможно, ещё работает.</translation>
    </message>
    <message>
        <source>For a container, install Podman, Docker or Apptainer and choose it in the host’s profile.</source>
        <translation>Для контейнера установите Podman, Docker или Apptainer и выберите его в профиле хоста.</translation>
    </message>
    <message>
        <source>For a container, choose a runtime in the host’s profile (it has %1).</source>
        <translation>Для контейнера выберите среду в профиле хоста (на нём есть %1).</translation>
    </message>
    <message>
        <source>The host has no TensorBoard. Install it there with “python3 -m pip install tensorboard”, or activate an environment that has it in the profile’s set-up lines.</source>
        <translation>На хосте нет TensorBoard. Установите его там командой «python3 -m pip install tensorboard» или активируйте окружение с ним в командах подготовки профиля.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime.</source>
        <translation>Образу %1 нужна среда контейнеров.</translation>
    </message>
    <message>
        <source>The log dir %1 is not a folder that can be read.</source>
        <translation>Папка логов %1 не существует или недоступна для чтения.</translation>
    </message>
    <message>
        <source>Buckets need rclone on the host. Install it, or load it in the profile’s set-up lines.</source>
        <translation>Для бакетов на хосте нужен rclone. Установите его или загрузите в командах подготовки профиля.</translation>
    </message>
    <message>
        <source>A bucket cannot be read: %1</source>
        <translation>Не удаётся прочитать бакет: %1</translation>
    </message>
    <message>
        <source>The instance cannot be shared, because %1 cannot be written to.</source>
        <translation>Инстанс нельзя сделать общим: в %1 нельзя писать.</translation>
    </message>
    <message>
        <source>Others can enter %1, so it cannot hold a token. Give the profile another work folder.</source>
        <translation>Папка %1 доступна другим, поэтому хранить в ней токен нельзя. Укажите в профиле другую рабочую папку.</translation>
    </message>
    <message>
        <source>An instance named %1 is already running. Stop it, or choose another name.</source>
        <translation>Инстанс с именем %1 уже работает. Остановите его или выберите другое имя.</translation>
    </message>
    <message>
        <source>There is no instance named %1.</source>
        <translation>Инстанса с именем %1 нет.</translation>
    </message>
    <message>
        <source>The record of the instance %1 is damaged: %2</source>
        <translation>Запись об инстансе %1 повреждена: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox started the instance %1, so this one leaves it alone.</source>
        <translation>Инстанс %1 запущен более новой версией Signalbox, и эта версия не может им управлять.</translation>
    </message>
    <message>
        <source>The instance %1 is not running.</source>
        <translation>Инстанс %1 не работает.</translation>
    </message>
    <message>
        <source>The instance %1 runs on %2. Open it through a profile for that host.</source>
        <translation>Инстанс %1 работает на %2. Откройте его через профиль этого хоста.</translation>
    </message>
    <message>
        <source>The instance %1 was told to stop, and has not done so yet.</source>
        <translation>Инстанс %1 получил команду остановки, но ещё работает.</translation>
    </message>
    <message>
        <source>TensorBoard ended with exit code %1.</source>
        <translation>TensorBoard завершился с кодом %1.</translation>
    </message>
    <message>
        <source>Slurm cannot be asked about it: %1</source>
        <translation>Не удаётся узнать его состояние в Slurm: %1</translation>
    </message>
    <message>
        <source>TensorBoard did not come up within half an hour.</source>
        <translation>TensorBoard не запустился за полчаса.</translation>
    </message>
    <message>
        <source>It ended without a word. The host may have restarted, or it was killed.</source>
        <translation>Инстанс завершился без сообщений. Возможно, хост перезагрузился или процесс был убит.</translation>
    </message>
    <message>
        <source>It failed on the host: %1</source>
        <translation>Ошибка на хосте: %1</translation>
    </message>
</context>
<context>
    <name>BoardCommand</name>
    <message>
        <source>Starts a TensorBoard on a host, and prints its name when it is up.</source>
        <translation>Запускает TensorBoard на хосте и выводит его имя, когда он готов.</translation>
    </message>
    <message>
        <source>Lists your instances, and those that others share.</source>
        <translation>Выводит ваши инстансы и общие инстансы других пользователей.</translation>
    </message>
    <message>
        <source>Prints a URL on this computer, and holds the tunnel until Ctrl+C.</source>
        <translation>Выводит URL на этом компьютере и держит туннель до Ctrl+C.</translation>
    </message>
    <message>
        <source>Stops an instance, and keeps its settings.</source>
        <translation>Останавливает инстанс, сохраняя его настройки.</translation>
    </message>
    <message>
        <source>Starts an instance afresh with its settings.</source>
        <translation>Запускает инстанс заново с его настройками.</translation>
    </message>
    <message>
        <source>Stops an instance and forgets it. The logs stay.</source>
        <translation>Останавливает инстанс и удаляет его настройки. Логи остаются.</translation>
    </message>
    <message>
        <source>Say what to do with TensorBoard instances.</source>
        <translation>Укажите, что сделать с инстансами TensorBoard.</translation>
    </message>
    <message>
        <source>There is no instance with this name. See signalbox board list.</source>
        <translation>Инстанса с таким именем нет. См. signalbox board list.</translation>
    </message>
    <message>
        <source>Several instances have this name. Add --host, or write OWNER/NAME.</source>
        <translation>Это имя есть у нескольких инстансов. Добавьте --host или напишите OWNER/NAME.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Опросить только этот хост.</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>«%1»&#xa0;— не порт.</translation>
    </message>
    <message>
        <source>Only its owner can change this instance.</source>
        <translation>Изменить этот инстанс может только его владелец.</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix.</source>
        <translation>Папка на хосте или s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Описание инстанса.</translation>
    </message>
    <message>
        <source>Stop after this long unused: 1h by default, or “never”.</source>
        <translation>Остановить после такого простоя: по умолчанию 1h; «never»&#xa0;— никогда.</translation>
    </message>
    <message>
        <source>Stop after running this long.</source>
        <translation>Остановить через столько времени после старта.</translation>
    </message>
    <message>
        <source>Stop at this time of day, by this computer’s clock.</source>
        <translation>Остановить в это время суток по часам этого компьютера.</translation>
    </message>
    <message>
        <source>Use this container, even if the host has TensorBoard.</source>
        <translation>Использовать этот контейнер, даже если на хосте есть TensorBoard.</translation>
    </message>
    <message>
        <source>Slurm’s partition.</source>
        <translation>Партиция Slurm.</translation>
    </message>
    <message>
        <source>CPUs to reserve on Slurm.</source>
        <translation>Сколько CPU занять в Slurm.</translation>
    </message>
    <message>
        <source>Memory to reserve on Slurm.</source>
        <translation>Сколько памяти занять в Slurm.</translation>
    </message>
    <message>
        <source>The host to run it on.</source>
        <translation>Хост, на котором его запустить.</translation>
    </message>
    <message>
        <source>Whether the users of the shared folder may open it.</source>
        <translation>Могут ли его открывать пользователи общей папки.</translation>
    </message>
    <message>
        <source>A flag for TensorBoard. It may be repeated.</source>
        <translation>Флаг для TensorBoard. Можно повторять.</translation>
    </message>
    <message>
        <source>Show this bucket’s logs too, read-only. It may be repeated.</source>
        <translation>Показывать и логи этого бакета, только для чтения. Можно повторять.</translation>
    </message>
    <message>
        <source>The same for a bucket that plugins may write to.</source>
        <translation>То же для бакета, в который плагины могут писать.</translation>
    </message>
    <message>
        <source>Return without waiting until it is up.</source>
        <translation>Не ждать, пока он запустится.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Личный</translation>
    </message>
    <message>
        <source>The port on this computer. By default any that is free.</source>
        <translation>Порт на этом компьютере. По умолчанию любой свободный.</translation>
    </message>
    <message>
        <source>The instance %1 has stopped.</source>
        <translation>Инстанс %1 остановлен.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>Инстанс %1 уже завершился.</translation>
    </message>
</context>
<context>
    <name>BoardHost</name>
    <message>
        <source>TensorBoard instances need a shell and python3, version 3.6 or later, on the host.</source>
        <translation>Инстансам TensorBoard на хосте нужны оболочка и python3 версии 3.6 или новее.</translation>
    </message>
    <message>
        <source>The host closed the tunnel’s channel. It may allow only one session at a time.</source>
        <translation>Хост закрыл канал туннеля. Возможно, он допускает только один сеанс.</translation>
    </message>
    <message>
        <source>The tunnel could not be made: %1</source>
        <translation>Не удалось создать туннель: %1</translation>
    </message>
</context>
<context>
    <name>BoardParameter</name>
    <message>
        <source>How many points or images of each tag are kept.</source>
        <translation>Сколько точек или изображений хранить для каждого тега.</translation>
    </message>
    <message>
        <source>Seconds between looks for new data. 0 reads it once.</source>
        <translation>Интервал проверки новых данных в секундах. 0&#xa0;— прочитать один раз.</translation>
    </message>
    <message>
        <source>Whether all of a run’s event files are followed, and not only the newest.</source>
        <translation>Следить ли за всеми файлами событий запуска, а не только за последним.</translation>
    </message>
    <message>
        <source>Seconds after which a silent file is no longer followed. -1 is never.</source>
        <translation>Через сколько секунд без изменений перестать следить за файлом. -1&#xa0;— никогда.</translation>
    </message>
    <message>
        <source>How many runs are read at once.</source>
        <translation>Сколько запусков читать одновременно.</translation>
    </message>
    <message>
        <source>Whether points are dropped that a restart has gone back over.</source>
        <translation>Отбрасывать ли точки, перекрытые перезапуском.</translation>
    </message>
    <message>
        <source>Whether a file is opened again when a sync has replaced it.</source>
        <translation>Открывать ли файл заново, когда его заменила синхронизация.</translation>
    </message>
    <message>
        <source>The title of the browser’s tab.</source>
        <translation>Заголовок вкладки браузера.</translation>
    </message>
</context>
<context>
    <name>BoardSpec</name>
    <message>
        <source>A name has up to 63 of a–z, 0–9 and “-”, and does not start with “-”.</source>
        <translation>Имя состоит не более чем из 63 символов a–z, 0–9 и «-» и не начинается с «-».</translation>
    </message>
    <message numerus="yes">
        <source>A description has at most %Ln character(s).</source>
        <translation>
            <numerusform>Описание не длиннее %Ln символа.</numerusform>
            <numerusform>Описание не длиннее %Ln символов.</numerusform>
            <numerusform>Описание не длиннее %Ln символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the log dir: a folder on the host, or s3://bucket/prefix.</source>
        <translation>Укажите папку логов: папку на хосте или s3://bucket/prefix.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>«%1»&#xa0;— не имя образа.</translation>
    </message>
    <message>
        <source>Only Slurm reserves a partition, CPUs or memory, and this host has no scheduler.</source>
        <translation>Партицию, CPU и память выделяет только Slurm, а у этого хоста нет планировщика.</translation>
    </message>
    <message>
        <source>“%1” is not a number of CPUs.</source>
        <translation>«%1»&#xa0;— не число CPU.</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 4G.</source>
        <translation>«%1»&#xa0;— не объём памяти вроде 4G.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time, such as 30m, 8h or 2d.</source>
        <translation>«%1»&#xa0;— не длительность вроде 30m, 8h или 2d.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day, such as 18:30.</source>
        <translation>«%1»&#xa0;— не время суток вроде 18:30.</translation>
    </message>
    <message>
        <source>A shared instance needs a shared folder in the host’s profile.</source>
        <translation>Общему инстансу нужна общая папка в профиле хоста.</translation>
    </message>
    <message>
        <source>There is no launch parameter “%1”. There are %2.</source>
        <translation>Параметра запуска «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>The launch parameter %1 needs a value.</source>
        <translation>Параметру запуска %1 нужно значение.</translation>
    </message>
    <message>
        <source>After %1 unused</source>
        <translation>После %1 простоя</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Через %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>В %1</translation>
    </message>
    <message>
        <source>Only when it is stopped</source>
        <translation>Только вручную</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>Chosen</source>
        <translation>Выбран</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>Not listed by the service</source>
        <translation>Нет в списке сервиса</translation>
    </message>
</context>
<context>
    <name>BucketSource</name>
    <message>
        <source>rclone’s list of objects cannot be read.</source>
        <translation>Не удаётся прочитать список объектов от rclone.</translation>
    </message>
</context>
<context>
    <name>Buckets</name>
    <message>
        <source>These credentials may not list buckets. Choose a bucket by its name.</source>
        <translation>С этими учётными данными список бакетов недоступен. Выберите бакет по имени.</translation>
    </message>
    <message>
        <source>There is already a bucket of that name.</source>
        <translation>Бакет с таким именем уже есть.</translation>
    </message>
    <message>
        <source>The profile %1 has not chosen that bucket.</source>
        <translation>В профиле %1 этот бакет не выбран.</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>Shows how much of what was read from hosts is kept on this computer.</source>
        <translation>Показывает, сколько прочитанного с хостов хранится на этом компьютере.</translation>
    </message>
    <message>
        <source>Remove all of it.</source>
        <translation>Удалить всё.</translation>
    </message>
    <message>
        <source>Keep at most this much, such as 500M or 20G. 0 keeps nothing.</source>
        <translation>Хранить не больше указанного, например 500M или 20G. 0&#xa0;— ничего не хранить.</translation>
    </message>
    <message>
        <source>--limit takes a size such as 500M or 20G.</source>
        <translation>--limit принимает размер, например 500M или 20G.</translation>
    </message>
</context>
<context>
    <name>CacheUse</name>
    <message>
        <source>Incomplete. The next copy goes on from here.</source>
        <translation>Не завершена. Следующее копирование продолжит с этого места.</translation>
    </message>
    <message>
        <source>In use by %1</source>
        <translation>Используется: %1</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>Последнее использование: %1</translation>
    </message>
    <message>
        <source>%1 of %2 used · %3 free on the disk</source>
        <translation>Занято %1 из %2 · на диске свободно %3</translation>
    </message>
    <message>
        <source>%1 used · no cap · %2 free on the disk</source>
        <translation>Занято %1 · без лимита · на диске свободно %2</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Will queue</source>
        <translation>Через очередь</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln node(s) idle</source>
        <translation>
            <numerusform>свободно %L1 из %Ln узла</numerusform>
            <numerusform>свободно %L1 из %Ln узлов</numerusform>
            <numerusform>свободно %L1 из %Ln узлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln свободен</numerusform>
            <numerusform>%Ln свободно</numerusform>
            <numerusform>%Ln свободно</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln в очереди</numerusform>
            <numerusform>%Ln в очереди</numerusform>
            <numerusform>%Ln в очереди</numerusform>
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
        <translation>В бейзлайне нет %1, поэтому показаны сами значения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) cannot be placed by %1</source>
        <translation>
            <numerusform>%Ln запуск нельзя показать по оси %1</numerusform>
            <numerusform>%Ln запуска нельзя показать по оси %1</numerusform>
            <numerusform>%Ln запусков нельзя показать по оси %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>Время от старта</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Дата и время</translation>
    </message>
    <message>
        <source>Energy, %1</source>
        <translation>Энергия, %1</translation>
    </message>
    <message>
        <source>%1 (W)</source>
        <translation>%1 (Вт)</translation>
    </message>
    <message>
        <source>%1 − baseline</source>
        <translation>%1 − бейзлайн</translation>
    </message>
    <message>
        <source>Mean ± standard deviation</source>
        <translation>Среднее ± станд. отклонение</translation>
    </message>
    <message>
        <source>Mean and range</source>
        <translation>Среднее и размах</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Median ± standard deviation</source>
        <translation>Медиана ± станд. отклонение</translation>
    </message>
    <message>
        <source>Median and range</source>
        <translation>Медиана и размах</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Smoothing: %1</source>
        <translation>Сглаживание: %1</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The file is empty. It needs “name”, “handler” and “image”.</source>
        <translation>Файл пуст. В нём нужны «name», «handler» и «image».</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Добавить их</translation>
    </message>
    <message>
        <source>The file must hold keys with values. Start with “name”, “handler” and “image”.</source>
        <translation>В файле должны быть ключи со значениями. Начните с «name», «handler» и «image».</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Добавить «%1»</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>У «%1» нет значения. Пример: «%2».</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add a line like “%2”.</source>
        <translation>Нет ключа «%1». Добавьте строку вида «%2».</translation>
    </message>
    <message>
        <source>“params” is deprecated. Write “environment”.</source>
        <translation>Ключ «params» устарел. Напишите «environment».</translation>
    </message>
    <message>
        <source>Remove “params”</source>
        <translation>Удалить «params»</translation>
    </message>
    <message>
        <source>Move to “environment”</source>
        <translation>Перенести в «environment»</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Remove it.</source>
        <translation>Ключ «params» устарел и игнорируется, так как задан «environment». Удалите его.</translation>
    </message>
    <message>
        <source>“params” is deprecated, and ignored because “environment” is set. Once moved there, these will take effect: %1.</source>
        <translation>Ключ «params» устарел и игнорируется, так как задан «environment». После переноса туда начнут действовать: %1.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “%2” runs in its place. Keep one of them.</source>
        <translation>«%1» не действует: вместо него выполняется «%2». Оставьте что-то одно.</translation>
    </message>
    <message>
        <source>“%1” needs “toolkit: %2”.</source>
        <translation>Для «%1» нужен «toolkit: %2».</translation>
    </message>
    <message>
        <source>The handler is not called, because “%1” runs in its place.</source>
        <translation>Обработчик не вызывается: вместо него выполняется «%1».</translation>
    </message>
    <message>
        <source>This folder holds no Python file, so the handler is not checked until launch.</source>
        <translation>В этой папке нет файлов Python, поэтому обработчик будет проверен только при запуске задачи.</translation>
    </message>
    <message>
        <source>The project has no %1. Name a module in the folder of this file.</source>
        <translation>В проекте нет %1. Укажите модуль из папки этого файла.</translation>
    </message>
    <message>
        <source>%1 defines no function “%2”. Name one that it does.</source>
        <translation>В %1 нет функции «%2». Укажите ту, что там есть.</translation>
    </message>
    <message>
        <source>This leaves %1 out of the upload, and the handler is in it. Remove this entry, or make it narrower.</source>
        <translation>Эта запись исключает из отправки %1, где находится обработчик. Удалите или уточните её.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>ClusterWords</name>
    <message>
        <source>Busy</source>
        <translation>Занят</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Простаивает</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Включается</translation>
    </message>
    <message>
        <source>Finishing jobs</source>
        <translation>Завершает задачи</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Выключается</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Off and unavailable</source>
        <translation>Выключен и недоступен</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключен</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln scalable node(s) on</source>
        <translation>
            <numerusform>Включено %L1 из %Ln масштабируемого узла</numerusform>
            <numerusform>Включено %L1 из %Ln масштабируемых узлов</numerusform>
            <numerusform>Включено %L1 из %Ln масштабируемых узлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln always on</source>
        <translation>
            <numerusform>%Ln включён всегда</numerusform>
            <numerusform>%Ln включены всегда</numerusform>
            <numerusform>%Ln включены всегда</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster, so it cannot be scaled.</source>
        <translation>Энергосбережение Slurm не охватывает ни один узел этого кластера, поэтому масштабировать его нельзя.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and may stop idle ones.</source>
        <translation>Slurm масштабирует и сам: включает узлы для ожидающих задач и может выключать простаивающие.</translation>
    </message>
    <message>
        <source>Slurm also scales by itself: it starts nodes for waiting jobs, and stops a node that has been idle for %1.</source>
        <translation>Slurm масштабирует и сам: включает узлы для ожидающих задач и выключает их после %1 простоя.</translation>
    </message>
    <message>
        <source>No paid node is on.</source>
        <translation>Ни один платный узел не включён.</translation>
    </message>
    <message numerus="yes">
        <source>%1 per hour for %Ln paid node(s), and about %2 since booting.</source>
        <translation>
            <numerusform>%1 в час за %Ln платный узел, около %2 с момента включения.</numerusform>
            <numerusform>%1 в час за %Ln платных узла, около %2 с момента включения.</numerusform>
            <numerusform>%1 в час за %Ln платных узлов, около %2 с момента включения.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln paid node(s) sitting idle, at %2 per hour.</source>
        <translation>
            <numerusform>На %1 простаивает %Ln платный узел, это %2 в час.</numerusform>
            <numerusform>На %1 простаивают %Ln платных узла, это %2 в час.</numerusform>
            <numerusform>На %1 простаивают %Ln платных узлов, это %2 в час.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.</source>
        <translation>
            <numerusform>На %1 уже %2 простаивает %Ln платный узел, это %3 в час.</numerusform>
            <numerusform>На %1 уже %2 простаивают %Ln платных узла, это %3 в час.</numerusform>
            <numerusform>На %1 уже %2 простаивают %Ln платных узлов, это %3 в час.</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine cannot be asked what runs on it: %1</source>
        <translation>Не удаётся узнать у машины, что на ней выполняется: %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Процесс %1</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>Хост %1 включён.</translation>
    </message>
    <message>
        <source>The stop command of %1 has succeeded.</source>
        <translation>Команда выключения %1 выполнена.</translation>
    </message>
    <message>
        <source>Slurm is starting %1.</source>
        <translation>Slurm включает %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is already at %Ln node(s).</source>
        <translation>
            <numerusform>На %1 уже включён %Ln узел.</numerusform>
            <numerusform>На %1 уже включено %Ln узла.</numerusform>
            <numerusform>На %1 уже включено %Ln узлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slurm is stopping %1.</source>
        <translation>Slurm выключает %1.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm will stop %1 after the end of %Ln job(s).</source>
        <translation>
            <numerusform>Slurm выключит %1 после завершения %Ln задачи.</numerusform>
            <numerusform>Slurm выключит %1 после завершения %Ln задач.</numerusform>
            <numerusform>Slurm выключит %1 после завершения %Ln задач.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %Ln job(s). Slurm is stopping %1.</source>
        <translation>
            <numerusform>Отменена %Ln задача. Slurm выключает %1.</numerusform>
            <numerusform>Отменены %Ln задачи. Slurm выключает %1.</numerusform>
            <numerusform>Отменено %Ln задач. Slurm выключает %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>It did not finish within %L1 s.</source>
        <translation>Команда не завершилась за %L1 с.</translation>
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
        <translation>LOCATION&#xa0;— это папка с логами, файл событий либо лог в формате CSV или JSON.</translation>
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
    <message>
        <source>%1 is missing.</source>
        <translation>Не указан %1.</translation>
    </message>
    <message>
        <source>On an SSH host it is [user@]host:path or ssh://[user@]host[:port]/path.</source>
        <translation>На SSH-хосте это [user@]host:path или ssh://[user@]host[:port]/path.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Команды (у каждой есть свой --help):</translation>
    </message>
    <message>
        <source>In S3 it is s3://[profile@]bucket/prefix.</source>
        <translation>В S3 это s3://[profile@]bucket/prefix.</translation>
    </message>
</context>
<context>
    <name>ConfigCommands</name>
    <message>
        <source>Validates a training.yaml or a Batch AI job.json, here or on a host. It exits with 1 if there are errors.</source>
        <translation>Проверяет training.yaml или job.json из Batch AI, здесь или на хосте. При ошибках завершается с кодом 1.</translation>
    </message>
    <message>
        <source>Writes a training.yaml, and a small train.py unless the folder has a handler. It replaces no file.</source>
        <translation>Создаёт training.yaml и, если в папке нет обработчика, небольшой train.py. Существующие файлы не заменяются.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml, for other editors.</source>
        <translation>Выводит JSON Schema для training.yaml&#xa0;— для других редакторов.</translation>
    </message>
    <message>
        <source>Prints a Batch AI job.json as a training.yaml, and warns of what it could not carry over.</source>
        <translation>Выводит job.json из Batch AI как training.yaml и предупреждает о том, что не удалось перенести.</translation>
    </message>
    <message>
        <source>Write to this file, which must be new.</source>
        <translation>Записать в этот файл; он не должен существовать.</translation>
    </message>
    <message>
        <source>This is no Batch AI job.json.</source>
        <translation>Это не job.json из Batch AI.</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>This needs a path on this computer or on a host, not a bucket.</source>
        <translation>Здесь нужен путь на этом компьютере или на хосте, а не бакет.</translation>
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
    <name>Conversion</name>
    <message>
        <source>This is no Batch AI job: it has no “properties”.</source>
        <translation>Это не задача Batch AI: в ней нет «properties».</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Look for a missing or extra comma, quote or bracket.</source>
        <translation>Это некорректный JSON (%1). Поищите пропущенную или лишнюю запятую, кавычку или скобку.</translation>
    </message>
    <message>
        <source>The job names nothing that Signalbox can run. Give it “customToolkitSettings” with a “commandLine”.</source>
        <translation>В задаче нет ничего, что Signalbox может выполнить. Добавьте «customToolkitSettings» с «commandLine».</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Put those files in the host’s shared folder, which $AZ_BATCHAI_JOB_MOUNT_ROOT names.</source>
        <translation>«%1» не перенесено. Положите эти файлы в общую папку хоста, на которую указывает $AZ_BATCHAI_JOB_MOUNT_ROOT.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Add them to the host’s secret variables.</source>
        <translation>«%1» не перенесено. Добавьте их в секретные переменные хоста.</translation>
    </message>
    <message>
        <source>“%1” was not carried over. Check that the job works without it.</source>
        <translation>«%1» не перенесено. Проверьте, что задача работает без этого.</translation>
    </message>
</context>
<context>
    <name>CsvRows</name>
    <message>
        <source>The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote is not closed. The file was not read beyond it.</source>
        <translation>Запись, которая начинается в строке %1, превышает предел в %L2&#xa0;МиБ: возможно, не закрыта кавычка. Дальше файл не прочитан.</translation>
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
        <translation>Строка %1 пропущена: ячеек в ней %L2, а в заголовке&#xa0;— %L3.</translation>
    </message>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they are shown as “%4” to “%5”.</source>
        <translation>В строке %1 ячеек %L2, а в заголовке&#xa0;— %L3. Из заголовка неясно, что содержат такие строки, поэтому они показаны под именами от «%4» до «%5».</translation>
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
    <name>Dataset</name>
    <message>
        <source>“%1” is no size. Write it like “200G”.</source>
        <translation>«%1»&#xa0;— не размер. Пример: «200G».</translation>
    </message>
    <message>
        <source>Say where the dataset is: a folder, host:folder or s3://bucket.</source>
        <translation>Укажите, где датасет: папка, host:folder или s3://bucket.</translation>
    </message>
    <message>
        <source>A dataset in a bucket cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Датасет в бакете нельзя доставить как «%1». Выберите одно из: %2.</translation>
    </message>
    <message>
        <source>A dataset in a folder cannot be staged as “%1”. Choose one of: %2.</source>
        <translation>Датасет в папке нельзя доставить как «%1». Выберите одно из: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 128 of the letters A to Z, digits and “_.@+-”, and start with a letter or a digit.</source>
        <translation>«%1» не подходит для ID. Используйте до 128 символов из букв A–Z, цифр и «_.@+-», начиная с буквы или цифры.</translation>
    </message>
</context>
<context>
    <name>DatasetChecks</name>
    <message>
        <source>“%1” and “%2” would share the variable %3, so it is not set. Rename one, or use context.dataset_paths.</source>
        <translation>У «%1» и «%2» была бы одна переменная %3, поэтому она не задаётся. Переименуйте один из них или используйте context.dataset_paths.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>«%1» не может быть «%2». Допустимые значения: %3.</translation>
    </message>
    <message>
        <source>“%1” has no effect, because “datasets” has no such alias.</source>
        <translation>«%1» ни на что не влияет: в «datasets» нет такого алиаса.</translation>
    </message>
    <message>
        <source>The dataset “%1” is not registered, so the job gets its id but no folder. Add it on the Data page.</source>
        <translation>Датасет «%1» не зарегистрирован, поэтому задача получит его ID, но не папку. Добавьте его на странице «Данные».</translation>
    </message>
</context>
<context>
    <name>DatasetCommand</name>
    <message>
        <source>Registers a folder, host:folder or s3://bucket/prefix under an id.</source>
        <translation>Регистрирует папку, host:folder или s3://bucket/prefix под заданным ID.</translation>
    </message>
    <message>
        <source>Lists the registered datasets.</source>
        <translation>Выводит зарегистрированные датасеты.</translation>
    </message>
    <message>
        <source>Forgets an id. Its files and its copies stay.</source>
        <translation>Убирает ID из списка. Файлы и копии остаются.</translation>
    </message>
    <message>
        <source>Recommends how a dataset should reach a host’s jobs.</source>
        <translation>Советует, как доставлять датасет задачам хоста.</translation>
    </message>
    <message>
        <source>Copies what has changed to a host’s cache, ahead of any job.</source>
        <translation>Заранее копирует изменения в кэш хоста.</translation>
    </message>
    <message>
        <source>Shows a host’s cache of datasets, sets its cap, or evicts a copy.</source>
        <translation>Показывает кэш датасетов хоста, задаёт его лимит или удаляет копию.</translation>
    </message>
    <message>
        <source>Moves a folder to a bucket, and deletes it once the upload is verified.</source>
        <translation>Переносит папку в бакет и удаляет её после проверки копии.</translation>
    </message>
    <message>
        <source>Say what to do with datasets.</source>
        <translation>Укажите, что сделать с датасетами.</translation>
    </message>
    <message>
        <source>The host. This computer is “local”.</source>
        <translation>Хост. Этот компьютер&#xa0;— «local».</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Укажите хост через --host. Этот компьютер&#xa0;— «local».</translation>
    </message>
    <message>
        <source>How it reaches jobs: %1. Without this, each launch takes the recommended way.</source>
        <translation>Способ доставки задачам: %1. По умолчанию каждый раз выбирается рекомендуемый.</translation>
    </message>
    <message>
        <source>The most that a mount of it keeps on disk. The default is 10G.</source>
        <translation>Лимит дискового кэша при монтировании. По умолчанию 10G.</translation>
    </message>
    <message>
        <source>Replace a dataset that has this id.</source>
        <translation>Заменить датасет с этим ID.</translation>
    </message>
    <message>
        <source>The folder was not checked. %1</source>
        <translation>Папка не проверена. %1</translation>
    </message>
    <message>
        <source>Keep the copy in step with its source until interrupted.</source>
        <translation>Синхронизировать копию с источником до прерывания.</translation>
    </message>
    <message>
        <source>How long to rest between looks at the source. The default is 30.</source>
        <translation>Пауза между проверками источника. По умолчанию 30.</translation>
    </message>
    <message>
        <source>--every takes a number of seconds from 0.1, and needs --follow.</source>
        <translation>--every принимает число секунд от 0.1 и требует --follow.</translation>
    </message>
    <message>
        <source>Evict the least recently used copies beyond this size, or “none”.</source>
        <translation>Удалять давно не использованные копии сверх этого размера; «none»&#xa0;— без лимита.</translation>
    </message>
    <message>
        <source>Delete the copies of this dataset that no job needs.</source>
        <translation>Удалить копии этого датасета, не нужные ни одной задаче.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Не спрашивать подтверждения.</translation>
    </message>
    <message>
        <source>Delete %1 once it is in the bucket?</source>
        <translation>Удалить %1, когда папка окажется в бакете?</translation>
    </message>
    <message>
        <source>It was not moved. Confirm, or add --yes.</source>
        <translation>Папка не перенесена. Подтвердите или добавьте --yes.</translation>
    </message>
</context>
<context>
    <name>DatasetCopy</name>
    <message>
        <source>%1 is up to date on %2. Nothing was sent.</source>
        <translation>Копия %1 на %2 актуальна. Ничего не отправлено.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.</source>
        <translation>
            <numerusform>Датасет %1 скопирован на %2: %Ln файл. Отправлено %3 из %4.</numerusform>
            <numerusform>Датасет %1 скопирован на %2: %Ln файла. Отправлено %3 из %4.</numerusform>
            <numerusform>Датасет %1 скопирован на %2: %Ln файлов. Отправлено %3 из %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>Копирование %1</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>Проверка %1</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>Сканирование %1</translation>
    </message>
</context>
<context>
    <name>DatasetPlaces</name>
    <message>
        <source>This is a file. Name the folder that holds the dataset.</source>
        <translation>Это файл. Укажите папку, в которой лежит датасет.</translation>
    </message>
    <message>
        <source>It is in a bucket already.</source>
        <translation>Датасет уже в бакете.</translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Отправка %1</translation>
    </message>
    <message>
        <source>It is in the bucket now, but its folder was not deleted. %1</source>
        <translation>Датасет перенесён в бакет, но его папка не удалена. %1</translation>
    </message>
    <message>
        <source>This would mix it with the dataset %1. Choose another place.</source>
        <translation>Так он смешается с датасетом %1. Выберите другое место.</translation>
    </message>
</context>
<context>
    <name>DatasetRegistry</name>
    <message>
        <source>No dataset has this id. See signalbox dataset list.</source>
        <translation>Датасета с таким ID нет. См. signalbox dataset list.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of datasets.</source>
        <translation>Файл повреждён: в нём нет списка датасетов.</translation>
    </message>
    <message>
        <source>An earlier one has this id.</source>
        <translation>Этот ID уже встречался выше.</translation>
    </message>
    <message>
        <source>Dataset %L1 in it is damaged. %2</source>
        <translation>Датасет %L1 в нём повреждён. %2</translation>
    </message>
    <message>
        <source>This window saves nothing, so it cannot register datasets.</source>
        <translation>Это окно ничего не сохраняет, поэтому не может регистрировать датасеты.</translation>
    </message>
    <message>
        <source>A dataset has this id already.</source>
        <translation>Датасет с таким ID уже есть.</translation>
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
    <name>EnergyReport</name>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Датчик</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>Mean W</source>
        <translation>Средн., Вт</translation>
    </message>
    <message>
        <source>Peak W</source>
        <translation>Пик, Вт</translation>
    </message>
    <message>
        <source>no power data</source>
        <translation>нет данных о мощности</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>часть %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Показывает энергию каждого запуска и датчика.</translation>
    </message>
    <message>
        <source>These logs hold no power data. See signalbox power record.</source>
        <translation>В этих логах нет данных о мощности. См. signalbox power record.</translation>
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
    <message>
        <source>It exists already, and was left as it is.</source>
        <translation>Уже существует; ничего не изменено.</translation>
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
        <translation>Запись по смещению %1 пропущена: её заявленная длина превышает предел в %L2&#xa0;МиБ.</translation>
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
    <name>Explanation</name>
    <message>
        <source>Its host cannot be reached, so how it stands is not known.</source>
        <translation>Хост недоступен, поэтому состояние неизвестно.</translation>
    </message>
    <message>
        <source>Loading its logs was cancelled.</source>
        <translation>Загрузка логов отменена.</translation>
    </message>
    <message>
        <source>Its logs are being loaded.</source>
        <translation>Логи загружаются.</translation>
    </message>
    <message>
        <source>Its job has succeeded.</source>
        <translation>Задача завершилась успешно.</translation>
    </message>
    <message>
        <source>Its job is still running.</source>
        <translation>Задача ещё выполняется.</translation>
    </message>
    <message>
        <source>Its trainer has logged the end of training.</source>
        <translation>В логе отмечен конец обучения.</translation>
    </message>
    <message>
        <source>Its output says that training is complete.</source>
        <translation>Судя по выводу, обучение завершено.</translation>
    </message>
    <message>
        <source>It was interrupted from the keyboard.</source>
        <translation>Прерван с клавиатуры.</translation>
    </message>
    <message>
        <source>It has no metrics, and is no longer written to.</source>
        <translation>Метрик нет, и запись больше не идёт.</translation>
    </message>
    <message>
        <source>It has logged nothing since %1.</source>
        <translation>В логах нет записей с %1.</translation>
    </message>
    <message>
        <source>Its output is still being written.</source>
        <translation>Вывод ещё пишется.</translation>
    </message>
    <message>
        <source>Its files do not say whether it has ended, crashed or hung.</source>
        <translation>По файлам неясно, завершился запуск, упал или завис.</translation>
    </message>
    <message>
        <source>%1 has been NaN since step %2.</source>
        <translation>Значение %1&#xa0;— NaN с шага %2.</translation>
    </message>
    <message>
        <source>%1 has been infinite since step %2.</source>
        <translation>Значение %1 бесконечно с шага %2.</translation>
    </message>
    <message>
        <source>%1 rose above %2 at step %3, to %4.</source>
        <translation>Значение %1 превысило %2 на шаге %3: %4.</translation>
    </message>
    <message>
        <source>%1 fell below %2 at step %3, to %4.</source>
        <translation>Значение %1 упало ниже %2 на шаге %3: %4.</translation>
    </message>
    <message>
        <source>%1 has not improved on %2 from step %3 to step %4.</source>
        <translation>Лучшее значение %1 (%2) не улучшилось с шага %3 по шаг %4.</translation>
    </message>
    <message>
        <source>%1 has reached %2. The best before was %3.</source>
        <translation>Значение %1 достигло %2. Прежний рекорд&#xa0;— %3.</translation>
    </message>
    <message>
        <source>%1 has been below %2% for ten minutes, while the job holds it.</source>
        <translation>Загрузка %1 уже десять минут ниже %2 %, хотя он занят задачей.</translation>
    </message>
    <message>
        <source>%1 has %2 left of %3.</source>
        <translation>На %1 свободно %2 из %3.</translation>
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
        <translation>По умолчанию&#xa0;— csv.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Записать в этот файл.</translation>
    </message>
    <message>
        <source>“%2” is not a regular expression: %3 (character %1).</source>
        <translation>«%2»&#xa0;— не регулярное выражение: %3 (символ %1).</translation>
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
    <name>Failures</name>
    <message>
        <source>Its settings cannot be used: “%1”. Correct the profile or ssh_config.</source>
        <translation>Ошибка в настройках: «%1». Исправьте профиль или ssh_config.</translation>
    </message>
    <message>
        <source>The name %1 cannot be found. Check its spelling, and your network or VPN.</source>
        <translation>Имя %1 не найдено. Проверьте написание, а также сеть или VPN.</translation>
    </message>
    <message>
        <source>%2 cannot be reached on port %1. Check your network or VPN, and whether it needs a jump host.</source>
        <translation>%2 недоступен через порт %1. Проверьте сеть или VPN; возможно, нужен jump-хост.</translation>
    </message>
    <message>
        <source>%2 refuses connections on port %1. Check the port, and that its SSH server is running.</source>
        <translation>%2 отклоняет подключения на порту %1. Проверьте порт и запущен ли SSH-сервер.</translation>
    </message>
    <message>
        <source>%2 does not answer on port %1. Check that it is switched on, and your network or VPN.</source>
        <translation>%2 не отвечает на порту %1. Проверьте, включён ли он, а также сеть или VPN.</translation>
    </message>
    <message>
        <source>The connection ended before the login. Check your network, and that the port is SSH’s.</source>
        <translation>Соединение оборвалось до входа. Проверьте сеть и убедитесь, что на этом порту работает SSH.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Соединение потеряно.</translation>
    </message>
    <message>
        <source>It is not connected.</source>
        <translation>Нет подключения.</translation>
    </message>
    <message>
        <source>It needs OpenSSH’s client, and there is no ssh on this computer. Install openssh-client.</source>
        <translation>Нужен клиент OpenSSH, а на этом компьютере нет ssh. Установите openssh-client.</translation>
    </message>
    <message>
        <source>libssh2 has no algorithm in common with this host. Choose the transport auto or openssh.</source>
        <translation>У libssh2 нет общих алгоритмов с этим хостом. Выберите транспорт auto или openssh.</translation>
    </message>
    <message>
        <source>libssh2 cannot use %1. Choose the transport auto or openssh.</source>
        <translation>libssh2 не может использовать %1. Выберите транспорт auto или openssh.</translation>
    </message>
    <message>
        <source>Its host key (%1) was not trusted. Connect again to approve it.</source>
        <translation>Ключ хоста (%1) не был принят. Подключитесь снова, чтобы подтвердить его.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and there is nobody to approve it. Connect once from a terminal or from the window.</source>
        <translation>Ключ хоста (%1) неизвестен, и подтвердить его некому. Подключитесь один раз из терминала или из окна.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown, and StrictHostKeyChecking in ssh_config forbids new ones. Add the key to known_hosts.</source>
        <translation>Ключ хоста (%1) неизвестен, а StrictHostKeyChecking в ssh_config запрещает новые. Добавьте ключ в known_hosts.</translation>
    </message>
    <message>
        <source>Its host key has changed: %1 is not the key at %2. Either the host was reinstalled, or someone is intercepting the connection. If its administrator confirms the new key, remove the old one with: %3</source>
        <translation>Ключ хоста изменился: %1 не совпадает с ключом в %2. Либо хост переустановили, либо кто-то перехватывает соединение. Если администратор подтвердит новый ключ, удалите старый командой: %3</translation>
    </message>
    <message>
        <source>Its host key has been revoked, so someone else may hold it. Tell the host’s administrator.</source>
        <translation>Ключ хоста отозван: он может быть у посторонних. Сообщите администратору хоста.</translation>
    </message>
    <message>
        <source>The key file %1 does not exist. Correct it in the host’s profile.</source>
        <translation>Файл ключа %1 не существует. Исправьте его в профиле хоста.</translation>
    </message>
    <message>
        <source>The login as %1 was refused. Check the user name and the key, password or code. The host accepts: %2.</source>
        <translation>Вход под именем %1 отклонён. Проверьте имя пользователя и ключ, пароль или код. Хост принимает: %2.</translation>
    </message>
    <message>
        <source>The login was not completed. Connect again to answer its questions.</source>
        <translation>Вход не завершён. Подключитесь снова и ответьте на вопросы.</translation>
    </message>
    <message>
        <source>The login needs a password, passphrase or code, and there is no terminal to ask on. Add the key to ssh-agent, or run this in a terminal.</source>
        <translation>Для входа нужен пароль, парольная фраза или код, а терминала для запроса нет. Добавьте ключ в ssh-agent или запустите команду в терминале.</translation>
    </message>
    <message>
        <source>The login worked, but the account has neither a shell nor SFTP. Try ssh in a terminal.</source>
        <translation>Вход выполнен, но у учётной записи нет ни оболочки, ни SFTP. Попробуйте ssh в терминале.</translation>
    </message>
    <message>
        <source>The jump host %1 failed.</source>
        <translation>Сбой на jump-хосте %1.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3 (%4). Check the address as the jump host sees it.</source>
        <translation>Jump-хост %1 не может подключиться к %2 через порт %3 (%4). Проверьте, доступен ли этот адрес с jump-хоста.</translation>
    </message>
    <message>
        <source>Its host key (%1) is unknown and cannot be recorded. Make known_hosts writable, or add the key to it.</source>
        <translation>Ключ хоста (%1) неизвестен, и его не удаётся записать. Разрешите запись в known_hosts или добавьте ключ туда.</translation>
    </message>
    <message>
        <source>ssh -G ended with status %1</source>
        <translation>ssh -G завершился с кодом %1</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>A figure can be at most %L1 pixels wide and high.</source>
        <translation>Ширина и высота рисунка&#xa0;— не более %L1 пикс.</translation>
    </message>
    <message>
        <source>This figure needs a size of at least %L1 × %L2 for its text.</source>
        <translation>Чтобы поместился текст, нужен размер не меньше %L1 × %L2.</translation>
    </message>
</context>
<context>
    <name>FigurePainter</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (справа)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (бейзлайн)</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (kWh)</source>
        <translation>%1 (кВт·ч)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Вт·ч)</translation>
    </message>
</context>
<context>
    <name>FilterParser</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Лишняя закрывающая скобка.</translation>
    </message>
    <message>
        <source>Conditions go before “%1”.</source>
        <translation>Условия пишутся перед «%1».</translation>
    </message>
    <message>
        <source>Join conditions with “%1” or “%2”.</source>
        <translation>Соедините условия через «%1» или «%2».</translation>
    </message>
    <message>
        <source>A filter has at most %L1 characters.</source>
        <translation>Число символов в фильтре&#xa0;— не больше %L1.</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>Кавычка не закрыта.</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep.</source>
        <translation>Глубина вложенности больше %L1.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Скобка не закрыта.</translation>
    </message>
    <message>
        <source>A name or a condition is missing here.</source>
        <translation>Здесь не хватает имени или условия.</translation>
    </message>
    <message>
        <source>The name of a metric is missing here.</source>
        <translation>Здесь не хватает имени метрики.</translation>
    </message>
    <message>
        <source>The functions are %1. Put a regular expression with brackets in quotes.</source>
        <translation>Есть функции %1. Регулярное выражение со скобками возьмите в кавычки.</translation>
    </message>
    <message>
        <source>Compare with one of %1</source>
        <translation>Операторы сравнения: %1</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>После «%1» не хватает значения.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Ошибка в регулярном выражении: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so compare it with = or ~.</source>
        <translation>«%1»&#xa0;— не число, сравнивайте через = или ~.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1»&#xa0;— не число.</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>Допустимые значения: %1.</translation>
    </message>
    <message>
        <source>Say how many runs to keep, as in “%1”.</source>
        <translation>Укажите, сколько запусков оставить, например «%1».</translation>
    </message>
    <message>
        <source>Say what to rank by, as in “%1”.</source>
        <translation>Укажите, по чему ранжировать, например «%1».</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>%1 / %2 GiB</source>
        <translation>%1 / %2&#xa0;ГиБ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободен</translation>
    </message>
    <message>
        <source>Held by a hidden process</source>
        <translation>Занят скрытым процессом</translation>
    </message>
    <message>
        <source>unknown user</source>
        <translation>неизвестный пользователь</translation>
    </message>
    <message>
        <source>Claimed by a job</source>
        <translation>Зарезервирован задачей</translation>
    </message>
</context>
<context>
    <name>GpuReport</name>
    <message>
        <source>The GPU driver does not answer.</source>
        <translation>Драйвер GPU не отвечает.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободно</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>Почти занято</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Занято</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Нет GPU</translation>
    </message>
    <message>
        <source>GPUs unknown</source>
        <translation>Нет данных о GPU</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln свободен</numerusform>
            <numerusform>%Ln свободно</numerusform>
            <numerusform>%Ln свободно</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostCheck</name>
    <message>
        <source>Correct or remove this folder in the host’s profile, or ask for access to it.</source>
        <translation>Исправьте или удалите эту папку в профиле хоста либо запросите доступ к ней.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Ключ хоста</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Only scalars cross the link: python3 on the host leaves out media.</source>
        <translation>По сети идут только скаляры: python3 на хосте отсеивает медиа.</translation>
    </message>
    <message>
        <source>The host has no python3, so media in the logs cross the link too.</source>
        <translation>На хосте нет python3, поэтому медиа из логов тоже идут по сети.</translation>
    </message>
    <message>
        <source>This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.</source>
        <translation>У этой учётной записи есть только SFTP, поэтому медиа из логов тоже идут по сети, а GPU показать нельзя.</translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message>
        <source>Tests a host step by step, and shows its GPUs.</source>
        <translation>Проверяет хост по шагам и показывает его GPU.</translation>
    </message>
    <message>
        <source>Saves a profile. ADDRESS is [user@]host[:port], or an alias from ssh_config.</source>
        <translation>Сохраняет профиль. ADDRESS&#xa0;— это [user@]host[:port] или алиас из ssh_config.</translation>
    </message>
    <message>
        <source>Which SSH client to use.</source>
        <translation>Какой SSH-клиент использовать.</translation>
    </message>
    <message>
        <source>A private key to try before those of ssh_config.</source>
        <translation>Закрытый ключ, который пробуется раньше ключей из ssh_config.</translation>
    </message>
    <message>
        <source>A jump host to go through.</source>
        <translation>Jump-хост для подключения.</translation>
    </message>
    <message>
        <source>What queues jobs on the host.</source>
        <translation>Планировщик задач на хосте.</translation>
    </message>
    <message>
        <source>What runs containers on the host.</source>
        <translation>Среда запуска контейнеров на хосте.</translation>
    </message>
    <message>
        <source>The folder for jobs on the host.</source>
        <translation>Папка для задач на хосте.</translation>
    </message>
    <message>
        <source>A folder that all the host’s nodes share.</source>
        <translation>Папка, общая для всех узлов хоста.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>Импортирован %Ln хост.</numerusform>
            <numerusform>Импортировано %Ln хоста.</numerusform>
            <numerusform>Импортировано %Ln хостов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Saves a profile.</source>
        <translation>Сохраняет профиль.</translation>
    </message>
    <message>
        <source>Say what to do with hosts.</source>
        <translation>Укажите, что сделать с хостами.</translation>
    </message>
    <message>
        <source>Saves a profile for each host in ssh_config that has none.</source>
        <translation>Создаёт профиль для каждого хоста из ssh_config, у которого его нет.</translation>
    </message>
    <message>
        <source>Lists the profiles, without connecting.</source>
        <translation>Выводит список профилей, не подключаясь.</translation>
    </message>
    <message>
        <source>Removes a profile. Nothing on the host changes.</source>
        <translation>Удаляет профиль. На хосте ничего не меняется.</translation>
    </message>
    <message>
        <source>Keeps a secret variable for a host’s jobs.</source>
        <translation>Сохраняет секретную переменную для задач хоста.</translation>
    </message>
    <message>
        <source>A shell line to run before each job, such as “module load cuda”.</source>
        <translation>Команда оболочки перед каждой задачей, например «module load cuda».</translation>
    </message>
    <message>
        <source>A secret variable for jobs. Its value is asked for at launch.</source>
        <translation>Секретная переменная для задач. Её значение запрашивается при запуске.</translation>
    </message>
    <message>
        <source>Changes a profile. This computer’s is “local”.</source>
        <translation>Изменяет профиль. Профиль этого компьютера&#xa0;— «local».</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>%1 в час</translation>
    </message>
    <message>
        <source>starts and stops</source>
        <translation>включается и выключается</translation>
    </message>
    <message>
        <source>Shows a host’s nodes by state, and what they cost.</source>
        <translation>Показывает узлы хоста по состояниям и их стоимость.</translation>
    </message>
    <message>
        <source>Sets how many of a host’s nodes are on.</source>
        <translation>Задаёт, сколько узлов хоста включено.</translation>
    </message>
    <message>
        <source>A label that groups hosts, such as “eu-west”.</source>
        <translation>Метка для группировки хостов, например «eu-west».</translation>
    </message>
    <message>
        <source>What one node costs per hour, such as “2.50 USD”.</source>
        <translation>Стоимость одного узла в час, например «2.50 USD».</translation>
    </message>
    <message>
        <source>A shell line that starts a cloud machine, run on this computer.</source>
        <translation>Команда оболочки, включающая облачную машину; выполняется на этом компьютере.</translation>
    </message>
    <message>
        <source>A shell line that stops it, run on this computer.</source>
        <translation>Команда оболочки, выключающая её; выполняется на этом компьютере.</translation>
    </message>
</context>
<context>
    <name>HostRecorder</name>
    <message>
        <source>Its own sensors need python3, version 3.6 or later. Put one on its PATH.</source>
        <translation>Для датчиков самого хоста нужен python3 версии 3.6 или новее. Добавьте его в PATH.</translation>
    </message>
</context>
<context>
    <name>HostReport</name>
    <message>
        <source>ok</source>
        <translation>ок</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>не проверялось</translation>
    </message>
    <message>
        <source>NAME may also be an address, or an alias from ssh_config.</source>
        <translation>NAME может быть и адресом, и алиасом из ssh_config.</translation>
    </message>
</context>
<context>
    <name>HostSecretCommand</name>
    <message>
        <source>Keeps a secret variable for the host’s jobs in the keychain. Its value is read from standard input.</source>
        <translation>Сохраняет секретную переменную для задач хоста в связке ключей. Значение читается из стандартного ввода.</translation>
    </message>
    <message>
        <source>Forget the variable and its value.</source>
        <translation>Забыть переменную и её значение.</translation>
    </message>
</context>
<context>
    <name>HostWords</name>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Подключение</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключён</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Не отвечает</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Не в сети</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не подключён</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>It is larger than the limit of 1 MiB for hyperparameters and was not read.</source>
        <translation>Файл превышает предел в 1&#xa0;МиБ для гиперпараметров и не прочитан.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read: line %1 is not text.</source>
        <translation>Гиперпараметры не прочитаны: строка %1&#xa0;— не текст.</translation>
    </message>
    <message>
        <source>It is nested more than %L1 levels deep.</source>
        <translation>Глубина вложенности больше %L1.</translation>
    </message>
    <message>
        <source>It has more than %L1 values.</source>
        <translation>Число значений больше %L1.</translation>
    </message>
    <message>
        <source>An alias is inside its own anchor.</source>
        <translation>Алиас находится внутри своего же якоря.</translation>
    </message>
    <message>
        <source>A second document starts there.</source>
        <translation>Там начинается второй документ.</translation>
    </message>
    <message>
        <source>Its hyperparameters were not read, because of line %1: %2</source>
        <translation>Гиперпараметры не прочитаны из-за строки %1: %2</translation>
    </message>
    <message>
        <source>It holds no names with values, so it gives no hyperparameters.</source>
        <translation>В файле нет имён со значениями, а значит, и гиперпараметров.</translation>
    </message>
    <message>
        <source>Only %L1 hyperparameters are read from a file, with names of up to %L2 characters.</source>
        <translation>Из файла читается не больше %L1 гиперпараметров с именами до %L2 символов.</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Preparing</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменена</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Slurm is waiting for resources to become free (%1).</source>
        <translation>Slurm ждёт, пока освободятся ресурсы (%1).</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in Slurm’s queue (%1).</source>
        <translation>В очереди Slurm впереди стоят другие задачи (%1).</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue.</source>
        <translation>Задача ждёт в очереди Slurm.</translation>
    </message>
    <message>
        <source>It waits in Slurm’s queue: %1</source>
        <translation>Задача ждёт в очереди Slurm: %1</translation>
    </message>
    <message>
        <source>It waits for free GPUs, and starts even if Signalbox is closed.</source>
        <translation>Задача ждёт свободных GPU и начнётся, даже если Signalbox закрыт.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Задача отменена.</translation>
    </message>
    <message>
        <source>Python raised an exception.</source>
        <translation>В Python возникло исключение.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>На GPU закончилась память.</translation>
    </message>
    <message>
        <source>The system ran out of memory.</source>
        <translation>В системе закончилась память.</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>Задача завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>It reached its time limit.</source>
        <translation>Задача достигла лимита времени.</translation>
    </message>
    <message>
        <source>Slurm preempted it for another job.</source>
        <translation>Slurm вытеснил её ради другой задачи.</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>Один из её узлов отказал.</translation>
    </message>
    <message>
        <source>Its “prepare” line failed with exit code %1.</source>
        <translation>Команда «prepare» завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>The host’s set-up lines failed.</source>
        <translation>Команды подготовки хоста завершились с ошибкой.</translation>
    </message>
    <message>
        <source>Its container could not be started.</source>
        <translation>Не удалось запустить её контейнер.</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>Не удалось запустить задачу.</translation>
    </message>
    <message>
        <source>Slurm refused it.</source>
        <translation>Slurm отклонил задачу.</translation>
    </message>
    <message>
        <source>Slurm says that it failed.</source>
        <translation>По данным Slurm, задача завершилась с ошибкой.</translation>
    </message>
    <message>
        <source>The host no longer has as many GPUs as it asks for.</source>
        <translation>На хосте теперь меньше GPU, чем нужно задаче.</translation>
    </message>
    <message>
        <source>The host was restarted before it had finished.</source>
        <translation>Хост перезагрузился до её завершения.</translation>
    </message>
    <message>
        <source>It belongs to another machine that shares this folder, and that one has gone silent.</source>
        <translation>Задача принадлежит другой машине с этой же папкой, а та не отвечает.</translation>
    </message>
    <message>
        <source>Slurm does not answer.</source>
        <translation>Slurm не отвечает.</translation>
    </message>
    <message>
        <source>Its record on the host is damaged.</source>
        <translation>Запись о ней на хосте повреждена.</translation>
    </message>
    <message>
        <source>A newer Signalbox launched it.</source>
        <translation>Её запустила более новая версия Signalbox.</translation>
    </message>
    <message>
        <source>Its host cannot be reached. The job goes on without the link.</source>
        <translation>Хост недоступен. Задача продолжается и без связи.</translation>
    </message>
    <message>
        <source>The host has not confirmed the launch. Signalbox finds out when it reaches the host.</source>
        <translation>Хост не подтвердил запуск. Signalbox выяснит это, когда свяжется с хостом.</translation>
    </message>
    <message>
        <source>A signal ended it:</source>
        <translation>Задачу завершил сигнал:</translation>
    </message>
    <message>
        <source>Its processes were killed before they could record why.</source>
        <translation>Её процессы были убиты и не успели записать причину.</translation>
    </message>
    <message>
        <source>Its datasets could not be staged: %1</source>
        <translation>Не удалось доставить её датасеты: %1</translation>
    </message>
    <message>
        <source>The disk that holds its folder is full. Make room there, and resume it.</source>
        <translation>Диск с её папкой заполнен. Освободите на нём место и продолжите задачу.</translation>
    </message>
    <message>
        <source>Its folder cannot be read or written.</source>
        <translation>Не удаётся прочитать её папку или записать в неё.</translation>
    </message>
</context>
<context>
    <name>JobCommand</name>
    <message>
        <source>Lists the jobs on all hosts.</source>
        <translation>Выводит задачи на всех хостах.</translation>
    </message>
    <message>
        <source>Prints a job’s output.</source>
        <translation>Показывает вывод задачи.</translation>
    </message>
    <message>
        <source>Waits for a job’s end, and exits with 0 only if it succeeded.</source>
        <translation>Ждёт конца задачи и возвращает 0, только если она прошла успешно.</translation>
    </message>
    <message>
        <source>Ends all of a job’s processes, gently and then by force.</source>
        <translation>Завершает все процессы задачи: сначала мягко, затем принудительно.</translation>
    </message>
    <message>
        <source>Downloads a job’s results and output into a folder.</source>
        <translation>Скачивает результаты и вывод задачи в папку.</translation>
    </message>
    <message>
        <source>Runs a job that has ended again, in the same result folder.</source>
        <translation>Снова выполняет завершённую задачу с той же папкой результатов.</translation>
    </message>
    <message>
        <source>Launches a new job from a job’s snapshot, and prints its id.</source>
        <translation>Запускает новую задачу из снимка прежней и выводит её ID.</translation>
    </message>
    <message>
        <source>Deletes the folder of a job that has ended.</source>
        <translation>Удаляет папку завершённой задачи.</translation>
    </message>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json.</source>
        <translation>Запускает training.yaml или job.json из Batch AI.</translation>
    </message>
    <message>
        <source>Say what to do with jobs.</source>
        <translation>Укажите, что сделать с задачами.</translation>
    </message>
    <message>
        <source>Signalbox did not launch this job, so it has no snapshot.</source>
        <translation>Эту задачу запустил не Signalbox, поэтому у неё нет снимка.</translation>
    </message>
    <message>
        <source>Ask only this host.</source>
        <translation>Опросить только этот хост.</translation>
    </message>
    <message>
        <source>Go on printing until the job ends.</source>
        <translation>Следить за выводом до конца задачи.</translation>
    </message>
    <message>
        <source>Return without waiting for the job to end.</source>
        <translation>Не ждать завершения задачи.</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>Задача %1 уже завершилась.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Скачивание</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Не спрашивать подтверждения.</translation>
    </message>
    <message>
        <source>Delete %1 with the job’s results?</source>
        <translation>Удалить %1 вместе с результатами задачи?</translation>
    </message>
    <message>
        <source>It was not deleted. Confirm, or add --yes.</source>
        <translation>Папка не удалена. Подтвердите или добавьте --yes.</translation>
    </message>
</context>
<context>
    <name>JobFinder</name>
    <message>
        <source>There is no job with this id. See signalbox job list.</source>
        <translation>Задачи с таким ID нет. См. signalbox job list.</translation>
    </message>
    <message>
        <source>Several clusters have a job with this id.</source>
        <translation>Задача с таким ID есть на нескольких кластерах.</translation>
    </message>
</context>
<context>
    <name>JobFollower</name>
    <message>
        <source>Signalbox keeps trying.</source>
        <translation>Signalbox продолжает попытки.</translation>
    </message>
    <message>
        <source>The host no longer has this job.</source>
        <translation>На хосте больше нет этой задачи.</translation>
    </message>
</context>
<context>
    <name>JobHost</name>
    <message>
        <source>Signalbox’s script on the host ended with exit code %1: %2</source>
        <translation>Скрипт Signalbox на хосте завершился с кодом %1: %2</translation>
    </message>
</context>
<context>
    <name>JsonDocumentLog</name>
    <message>
        <source>It is larger than the limit of %L1 MiB for a JSON document and was not read.</source>
        <translation>Файл превышает предел в %L1&#xa0;МиБ для документа JSON и не прочитан.</translation>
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
    <name>Key</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>What the job is called in lists and in the name of its folder.</source>
        <translation>Как задача называется в списках и в имени её папки.</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>Обработчик</translation>
    </message>
    <message>
        <source>The function to call, as module:function. A module alone runs as a script.</source>
        <translation>Вызываемая функция в виде модуль:функция. Модуль без функции выполняется как скрипт.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Образ</translation>
    </message>
    <message>
        <source>The container image, the path of a .sif file, or “none” to run on the host itself.</source>
        <translation>Образ контейнера, путь к файлу .sif или «none», чтобы работать прямо на хосте.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>The job’s environment variables. Values are passed as typed.</source>
        <translation>Переменные окружения задачи. Значения передаются так, как написаны.</translation>
    </message>
    <message>
        <source>The deprecated name of “environment”. It is ignored where that is set.</source>
        <translation>Устаревшее имя ключа «environment». Если тот задан, игнорируется.</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Датасеты</translation>
    </message>
    <message>
        <source>Aliases and the ids of their datasets. The handler finds them in context.datasets.</source>
        <translation>Алиасы и ID их датасетов. Обработчик получает их в context.datasets.</translation>
    </message>
    <message>
        <source>Left out of the upload</source>
        <translation>Не отправлять</translation>
    </message>
    <message>
        <source>Paths from the project’s folder, or globs, that are not uploaded.</source>
        <translation>Пути от папки проекта или маски файлов, которые не отправляются.</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Тип инстанса</translation>
    </message>
    <message>
        <source>ABEJA’s kind of machine. It gives the number of GPUs unless “launch” does.</source>
        <translation>Тип машины в ABEJA. Задаёт число GPU, если его нет в «launch».</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск задачи</translation>
    </message>
    <message>
        <source>Where and how the job runs. ABEJA’s tool ignores it.</source>
        <translation>Где и как выполняется задача. Утилита ABEJA это игнорирует.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>The name of the host to run on.</source>
        <translation>Имя хоста, на котором выполнять задачу.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>The group that the job is listed in. The default is its name.</source>
        <translation>Группа, в которой показывается задача. По умолчанию&#xa0;— её имя.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>How many machines to use. More than one needs Slurm.</source>
        <translation>Сколько машин использовать. Если больше одной, нужен Slurm.</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPU на узел</translation>
    </message>
    <message>
        <source>A number, or “all”. The default is 1 where the host has GPUs, and otherwise 0.</source>
        <translation>Число или «all». По умолчанию 1, если на хосте есть GPU, иначе 0.</translation>
    </message>
    <message>
        <source>CPUs per node</source>
        <translation>CPU на узел</translation>
    </message>
    <message>
        <source>How many processor cores the job asks for on each node.</source>
        <translation>Сколько ядер процессора задача запрашивает на каждом узле.</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Память на узел</translation>
    </message>
    <message>
        <source>How much memory the job asks for on each node, in K, M, G or T.</source>
        <translation>Сколько памяти задача запрашивает на каждом узле, в K, M, G или T.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Variables with lists of values. Each combination becomes one job.</source>
        <translation>Переменные со списками значений. Каждая комбинация становится отдельной задачей.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Which of your waiting jobs starts first.</source>
        <translation>Какая из ваших ожидающих задач начнётся первой.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>How long the job may run, in d, h, m and s, or as hours:minutes:seconds.</source>
        <translation>Сколько задача может выполняться: в d, h, m и s или как часы:минуты:секунды.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Фреймворк</translation>
    </message>
    <message>
        <source>How the job’s processes are started and told about each other.</source>
        <translation>Как процессы задачи запускаются и узнают друг о друге.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>A shell line to run in place of the handler.</source>
        <translation>Команда оболочки, которая выполняется вместо обработчика.</translation>
    </message>
    <message>
        <source>Config file</source>
        <translation>Файл конфига</translation>
    </message>
    <message>
        <source>A BrainScript file for CNTK to run in place of the handler.</source>
        <translation>Файл BrainScript, который CNTK выполняет вместо обработчика.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Shell words to put after the command, the config file or the script.</source>
        <translation>Аргументы оболочки после команды, файла конфига или скрипта.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>A shell line that runs first on every node. If it fails, the job fails.</source>
        <translation>Команда оболочки, которая сначала выполняется на каждом узле. Её сбой&#xa0;— сбой задачи.</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>Серверы параметров</translation>
    </message>
    <message>
        <source>How many of TensorFlow’s parameter servers run beside the workers.</source>
        <translation>Сколько серверов параметров TensorFlow работает рядом с воркерами.</translation>
    </message>
    <message>
        <source>Their arguments</source>
        <translation>Их аргументы</translation>
    </message>
    <message>
        <source>What parameter servers get in place of “arguments”.</source>
        <translation>Что серверы параметров получают вместо «arguments».</translation>
    </message>
    <message>
        <source>Input folders</source>
        <translation>Входные папки</translation>
    </message>
    <message>
        <source>Folders on the host. The job finds each in SIGNALBOX_INPUT_&lt;ID&gt;.</source>
        <translation>Папки на хосте. Задача находит каждую в SIGNALBOX_INPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output folders</source>
        <translation>Выходные папки</translation>
    </message>
    <message>
        <source>Folders to make, under the result folder unless absolute. The job finds each in SIGNALBOX_OUTPUT_&lt;ID&gt;.</source>
        <translation>Создаваемые папки; относительные пути&#xa0;— внутри папки результатов. Задача находит каждую в SIGNALBOX_OUTPUT_&lt;ID&gt;.</translation>
    </message>
    <message>
        <source>Output path</source>
        <translation>Папка вывода</translation>
    </message>
    <message>
        <source>The folder for what the job prints. The default is the job’s own.</source>
        <translation>Папка для вывода задачи. По умолчанию&#xa0;— папка самой задачи.</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>What sbatch is told on a cluster. Other hosts ignore it.</source>
        <translation>Что передаётся sbatch на кластере. Другие хосты это игнорируют.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Партиция</translation>
    </message>
    <message>
        <source>The partition to queue in.</source>
        <translation>Партиция, в очередь которой ставится задача.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Аккаунт</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Аккаунт, с которого списываются ресурсы.</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>The quality of service to ask for.</source>
        <translation>Запрашиваемый уровень QOS.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Ограничение</translation>
    </message>
    <message>
        <source>The features that the nodes must have.</source>
        <translation>Свойства, которые должны быть у узлов.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>Тип GPU</translation>
    </message>
    <message>
        <source>The kind of GPU, as the cluster names it.</source>
        <translation>Тип GPU, как он называется на кластере.</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Другие опции</translation>
    </message>
    <message>
        <source>More options for sbatch.</source>
        <translation>Дополнительные опции для sbatch.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Доставка данных</translation>
    </message>
    <message>
        <source>How the dataset of each alias reaches the job, in place of its registered way.</source>
        <translation>Способ доставки датасета для каждого алиаса, вместо указанного при регистрации.</translation>
    </message>
</context>
<context>
    <name>KeyChecks</name>
    <message>
        <source>“%1” has no effect here. Move it to the start of the line.</source>
        <translation>Здесь «%1» не действует. Перенесите ключ в начало строки.</translation>
    </message>
    <message>
        <source>“%1” has no effect here. Move it under “%2”.</source>
        <translation>Здесь «%1» не действует. Перенесите ключ в «%2».</translation>
    </message>
    <message>
        <source>The key “%1” is unknown and has no effect. The nearest known key is “%2”.</source>
        <translation>Ключ «%1» неизвестен и не действует. Ближайший известный&#xa0;— «%2».</translation>
    </message>
    <message>
        <source>“%1” takes names with values. Write it like “%2”.</source>
        <translation>В «%1» нужны имена со значениями. Пример: «%2».</translation>
    </message>
    <message>
        <source>“%1” takes one value, not a list or a map. Write it like “%2”.</source>
        <translation>В «%1» нужно одно значение, а не список или словарь. Пример: «%2».</translation>
    </message>
    <message>
        <source>The name must be text, and YAML does not read this as text. Put it in quotes.</source>
        <translation>Имя должно быть текстом, а YAML читает это иначе. Возьмите его в кавычки.</translation>
    </message>
    <message>
        <source>“%1” is no handler. Write a dotted module, a colon and a function: “%2”.</source>
        <translation>«%1»&#xa0;— не обработчик. Укажите модуль через точки, двоеточие и функцию: «%2».</translation>
    </message>
    <message>
        <source>“%1” is no image. Write [registry/]name[:tag] with the name in lower case, a .sif path, or “none”.</source>
        <translation>«%1»&#xa0;— не образ. Укажите [registry/]name[:tag] с именем в нижнем регистре, путь к .sif или «none».</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write one of: %3.</source>
        <translation>«%1» не может быть «%2». Допустимые значения: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Write it like “%3”.</source>
        <translation>«%1» не может быть «%2». Пример: «%3».</translation>
    </message>
    <message>
        <source>This must be one value, not a list or a map. If it is text, put it in quotes.</source>
        <translation>Здесь нужно одно значение, а не список или словарь. Если это текст, возьмите его в кавычки.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Взять в кавычки</translation>
    </message>
    <message>
        <source>No program can be given a null character. Remove it.</source>
        <translation>Нулевой символ нельзя передать программе. Удалите его.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Write it like “%2”.</source>
        <translation>В «%1» нужен список. Пример: «%2».</translation>
    </message>
    <message>
        <source>This leaves nothing out. Write a path inside the project’s folder.</source>
        <translation>Эта запись ничего не исключает. Укажите путь внутри папки проекта.</translation>
    </message>
    <message>
        <source>“%1” has no value. Write it like “%2”.</source>
        <translation>У «%1» нет значения. Пример: «%2».</translation>
    </message>
    <message>
        <source>This sweep has more than %L1 combinations. Give it fewer values.</source>
        <translation>Число комбинаций в этом переборе больше %L1. Сократите списки значений.</translation>
    </message>
    <message>
        <source>“%1” cannot be an alias. Use the letters A to Z, digits, “_” and “-”, and start with a letter.</source>
        <translation>«%1» не может быть алиасом. Используйте буквы от A до Z, цифры, «_» и «-» и начните с буквы.</translation>
    </message>
    <message>
        <source>“%1” cannot name a variable. Use the letters A to Z, digits and “_”, and start with a letter.</source>
        <translation>«%1» не может быть именем переменной. Используйте буквы от A до Z, цифры и «_» и начните с буквы.</translation>
    </message>
    <message>
        <source>Signalbox sets %1 itself, and its value wins. Remove this one, or choose another name.</source>
        <translation>Signalbox сам задаёт %1 и перекроет это значение. Удалите переменную или выберите другое имя.</translation>
    </message>
    <message>
        <source>“!” brings nothing back here. List only what is to be left out.</source>
        <translation>«!» здесь ничего не возвращает. Перечислите только то, что нужно исключить.</translation>
    </message>
    <message>
        <source>Write “/” between folders, not “\”.</source>
        <translation>Разделяйте папки знаком «/», а не «\».</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Its folder does not hold the handler’s module, %1.</source>
        <translation>В его папке нет модуля обработчика %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) ignored</source>
        <translation>
            <numerusform>%Ln путь исключён</numerusform>
            <numerusform>%Ln пути исключены</numerusform>
            <numerusform>%Ln путей исключено</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not known whether %1 was launched. The list of jobs will tell once the host is back.</source>
        <translation>Неизвестно, запущена ли задача %1. Список задач покажет это, когда хост снова станет доступен.</translation>
    </message>
</context>
<context>
    <name>LaunchPlan</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln задача</numerusform>
            <numerusform>%Ln задачи</numerusform>
            <numerusform>%Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Отправка</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Только CPU</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), each: %1</source>
        <translation>
            <numerusform>%Ln узел, на каждом: %1</numerusform>
            <numerusform>%Ln узла, на каждом: %1</numerusform>
            <numerusform>%Ln узлов, на каждом: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) will wait for GPUs.</source>
        <translation>
            <numerusform>%Ln задача будет ждать GPU.</numerusform>
            <numerusform>%Ln задачи будут ждать GPU.</numerusform>
            <numerusform>%Ln задач будут ждать GPU.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Секреты</translation>
    </message>
    <message>
        <source>Also set</source>
        <translation>А также</translation>
    </message>
    <message>
        <source>This host has Slurm, but its profile has no scheduler, so the job would run on the login node itself.</source>
        <translation>На этом хосте есть Slurm, но в профиле не выбран планировщик, поэтому задача выполнится прямо на логин-узле.</translation>
    </message>
</context>
<context>
    <name>LineLog</name>
    <message>
        <source>Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.</source>
        <translation>Строка %1 превышает предел в %L2&#xa0;МиБ. Дальше файл не прочитан.</translation>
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
    <message>
        <source>%1: The connection was lost. Trying again for a minute…</source>
        <translation>%1: соединение потеряно. Повторные попытки в течение минуты…</translation>
    </message>
    <message>
        <source>Offline: these are the cached points of %1, from %2.</source>
        <translation>Нет связи: точки %1 взяты из кэша от %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had not been read to the end.</source>
        <translation>
            <numerusform>%Ln файл не был дочитан до конца.</numerusform>
            <numerusform>%Ln файла не были дочитаны до конца.</numerusform>
            <numerusform>%Ln файлов не были дочитаны до конца.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>A key cannot be part of the address. Put it in a storage profile.</source>
        <translation>Ключ не может быть частью адреса. Укажите его в профиле хранилища.</translation>
    </message>
    <message>
        <source>It names no bucket. Write s3://BUCKET/PREFIX.</source>
        <translation>Не указан бакет. Пишите s3://BUCKET/PREFIX.</translation>
    </message>
    <message>
        <source>A prefix cannot have “.” or “..” as a part.</source>
        <translation>Частью префикса не может быть «.» или «..».</translation>
    </message>
    <message>
        <source>Only folders and files on this computer, on SSH hosts or in S3 buckets can be opened.</source>
        <translation>Открыть можно только папки и файлы на этом компьютере, на SSH-хостах или в бакетах S3.</translation>
    </message>
</context>
<context>
    <name>LogCache</name>
    <message>
        <source>Nothing is kept</source>
        <translation>Ничего не хранится</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>The disk is full, so logs from hosts are not cached. They are read again at the next start.</source>
        <translation>Диск заполнен, поэтому логи с хостов не кэшируются. При следующем старте они будут прочитаны заново.</translation>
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
    <name>NodesCommand</name>
    <message>
        <source>Let Slurm stop busy nodes once their jobs have ended.</source>
        <translation>Пусть Slurm выключит занятые узлы, когда их задачи завершатся.</translation>
    </message>
    <message>
        <source>End these jobs if they are in the way, whoever they belong to.</source>
        <translation>Завершить эти задачи, если они мешают, кому бы они ни принадлежали.</translation>
    </message>
    <message>
        <source>NODES is a whole number, 0 or more.</source>
        <translation>NODES&#xa0;— целое число, 0 или больше.</translation>
    </message>
    <message>
        <source>Give either --after-jobs or --end-jobs.</source>
        <translation>Укажите либо --after-jobs, либо --end-jobs.</translation>
    </message>
    <message>
        <source>--after-jobs needs a host whose scheduler is Slurm.</source>
        <translation>Для --after-jobs нужен хост с планировщиком Slurm.</translation>
    </message>
    <message>
        <source>Nothing has changed, because of the jobs above. Add --after-jobs to let them finish first, or --end-jobs %1 to cancel them.</source>
        <translation>Ничего не изменилось из-за задач выше. Добавьте --after-jobs, чтобы дождаться их, или --end-jobs %1, чтобы отменить.</translation>
    </message>
    <message>
        <source>The machine was not stopped, because that would end whatever runs on it. Add --end-jobs %1 to stop it anyway.</source>
        <translation>Машина не выключена: это прервало бы всё, что на ней выполняется. Добавьте --end-jobs %1, чтобы всё же выключить.</translation>
    </message>
    <message>
        <source>NODES may be 0, and is 0 or 1 for a single machine. If jobs are in the way, it names them and changes nothing.</source>
        <translation>NODES может быть 0; для одной машины это 0 или 1. Если мешают задачи, команда называет их и ничего не меняет.</translation>
    </message>
</context>
<context>
    <name>NotesFile</name>
    <message>
        <source>It is damaged at “%1”. It is left as it is, and changes are not saved.</source>
        <translation>Файл повреждён около «%1». Он оставлен как есть, изменения не сохраняются.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;с</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1&#xa0;д</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1&#xa0;ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;мин</translation>
    </message>
</context>
<context>
    <name>OutputLink</name>
    <message>
        <source>Choose the run’s output file</source>
        <translation>Выберите файл с выводом запуска</translation>
    </message>
    <message>
        <source>Lin&amp;k to an output file…</source>
        <translation>Св&amp;язать с файлом вывода…</translation>
    </message>
</context>
<context>
    <name>Parsing</name>
    <message>
        <source>A second document starts here. Keep one job in each file.</source>
        <translation>Здесь начинается второй документ. В одном файле должна быть одна задача.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This is nested more than %L1 levels deep. Make it flatter.</source>
        <translation>Глубина вложенности больше %L1. Упростите структуру.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file has more than %L1 nodes or 8 MiB of text. Make it smaller.</source>
        <translation>После раскрытия алиасов в файле больше %L1 узлов или 8&#xa0;МиБ текста. Уменьшите его.</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor, which makes a cycle. Write the value out.</source>
        <translation>Этот алиас находится внутри своего же якоря, получается цикл. Напишите значение явно.</translation>
    </message>
    <message>
        <source>This line is not indented like its neighbours. Line it up with them.</source>
        <translation>Отступ этой строки не такой, как у соседних. Выровняйте её.</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>No anchor above has this name. Set one with &amp;, or put the text in quotes.</source>
        <translation>Выше нет якоря с таким именем. Задайте его через &amp; или возьмите текст в кавычки.</translation>
    </message>
    <message>
        <source>In double quotes a backslash starts an escape. Double it, or use single quotes.</source>
        <translation>В двойных кавычках обратная косая черта начинает escape-последовательность. Удвойте её или используйте одинарные кавычки.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). If it is text, put all of it in quotes.</source>
        <translation>Это некорректный YAML (%1). Если это текст, возьмите его целиком в кавычки.</translation>
    </message>
    <message>
        <source>“%1” is already set on line %2. Keep one of them.</source>
        <translation>Ключ «%1» уже задан в строке %2. Оставьте один из них.</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Удалить этот</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps, as in “&lt;&lt;: *base”.</source>
        <translation>Для «&lt;&lt;» нужен словарь или список словарей, например «&lt;&lt;: *base».</translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message>
        <source>Group runs by a pattern</source>
        <translation>Группировка запусков по шаблону</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группировать</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Runs are grouped by what the parentheses capture in their names.</source>
        <translation>Запуски группируются по части имени, попавшей в скобки.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>At character %L1: %2</source>
        <translation>Символ %L1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) will not be in a group.</source>
        <translation>
            <numerusform>%Ln запуск останется без группы.</numerusform>
            <numerusform>%Ln запуска останутся без группы.</numerusform>
            <numerusform>%Ln запусков останутся без группы.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotCommand</name>
    <message>
        <source>No point has a place on this x axis.</source>
        <translation>Ни одну точку нельзя показать на этой оси X.</translation>
    </message>
    <message>
        <source>No run is named “%1”. signalbox summary lists the names.</source>
        <translation>Запуска с именем «%1» нет. Имена выводит signalbox summary.</translation>
    </message>
    <message>
        <source>No run falls into a group. signalbox summary --json lists names and hyperparameters.</source>
        <translation>Ни один запуск не попал в группу. Имена и гиперпараметры выводит signalbox summary --json.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --tag.</source>
        <translation>В выбранных запусках нет тегов, подходящих под --tag.</translation>
    </message>
    <message>
        <source>None of the chosen runs has a tag that matches --right.</source>
        <translation>В выбранных запусках нет тегов, подходящих под --right.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.</source>
        <translation>
            <numerusform>Подходит %Ln тег, а рисунок вмещает не больше %1. Уточните --tag.</numerusform>
            <numerusform>Подходят %Ln тега, а рисунок вмещает не больше %1. Уточните --tag.</numerusform>
            <numerusform>Подходит %Ln тегов, а рисунок вмещает не больше %1. Уточните --tag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Фильтр, символ %L1: %2</translation>
    </message>
</context>
<context>
    <name>PlotOptions</name>
    <message>
        <source>Saves a figure with a panel for each tag, axis titles and a legend.</source>
        <translation>Сохраняет рисунок с панелью для каждого тега, подписями осей и легендой.</translation>
    </message>
    <message>
        <source>The tags in which this regular expression is found.</source>
        <translation>Теги, в которых найдено это регулярное выражение.</translation>
    </message>
    <message>
        <source>Where to save it. The name ends in .pdf, .svg or .png.</source>
        <translation>Куда сохранить. Имя оканчивается на .pdf, .svg или .png.</translation>
    </message>
    <message>
        <source>Only runs in whose name this regular expression is found.</source>
        <translation>Только запуски, в имени которых найдено это регулярное выражение.</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, such as “lr &lt; 1e-3”.</source>
        <translation>Только запуски, прошедшие этот фильтр, например «lr &lt; 1e-3».</translation>
    </message>
    <message>
        <source>Draw all the tags in one panel.</source>
        <translation>Нарисовать все теги на одной панели.</translation>
    </message>
    <message>
        <source>Overlay these tags too, on a second y axis.</source>
        <translation>Наложить ещё и эти теги, на второй оси Y.</translation>
    </message>
    <message>
        <source>The x axis. The default is step.</source>
        <translation>Ось X. По умолчанию step.</translation>
    </message>
    <message>
        <source>What the energy axis counts.</source>
        <translation>Чью энергию откладывать по оси.</translation>
    </message>
    <message>
        <source>Make the x axis logarithmic.</source>
        <translation>Логарифмическая ось X.</translation>
    </message>
    <message>
        <source>Make the y axes logarithmic.</source>
        <translation>Логарифмические оси Y.</translation>
    </message>
    <message>
        <source>The ends of the x axis. Either may be left out.</source>
        <translation>Границы оси X. Любую можно опустить.</translation>
    </message>
    <message>
        <source>The ends of the y axis.</source>
        <translation>Границы оси Y.</translation>
    </message>
    <message>
        <source>The ends of the second y axis.</source>
        <translation>Границы второй оси Y.</translation>
    </message>
    <message>
        <source>Fit the y axis to the middle 90% of the values.</source>
        <translation>Подогнать ось Y под центральные 90 % значений.</translation>
    </message>
    <message>
        <source>The weight of the moving average. The default is 0.</source>
        <translation>Вес скользящего среднего. По умолчанию 0.</translation>
    </message>
    <message>
        <source>Draw runs that agree in these hyperparameters as one line.</source>
        <translation>Рисовать одной линией запуски, у которых совпадают эти гиперпараметры.</translation>
    </message>
    <message>
        <source>Group runs by what this regular expression captures in their names.</source>
        <translation>Группировать запуски по части имени, захваченной этим регулярным выражением.</translation>
    </message>
    <message>
        <source>Group runs whose names differ only in the seed.</source>
        <translation>Группировать запуски, имена которых отличаются только сидом.</translation>
    </message>
    <message>
        <source>The line of a group. The default is mean.</source>
        <translation>Линия группы. По умолчанию mean.</translation>
    </message>
    <message>
        <source>The band of a group. The default is deviation.</source>
        <translation>Полоса группы. По умолчанию deviation.</translation>
    </message>
    <message>
        <source>Draw differences from the run with this name.</source>
        <translation>Рисовать разницу с запуском с этим именем.</translation>
    </message>
    <message>
        <source>In pixels, millimetres or inches. The default for one panel is 160x100mm.</source>
        <translation>В пикселях, миллиметрах или дюймах. Для одной панели по умолчанию 160x100mm.</translation>
    </message>
    <message>
        <source>The resolution of a PNG. The default for millimetres and inches is 300.</source>
        <translation>Разрешение PNG. Для миллиметров и дюймов по умолчанию 300.</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>Заголовок над рисунком.</translation>
    </message>
    <message>
        <source>In place of the x axis’s own title.</source>
        <translation>Своя подпись оси X.</translation>
    </message>
    <message>
        <source>In place of the y axis’s own title.</source>
        <translation>Своя подпись оси Y.</translation>
    </message>
    <message>
        <source>The colours. The default is light.</source>
        <translation>Цветовая тема. По умолчанию light.</translation>
    </message>
    <message>
        <source>Choose the tags with --tag RE.</source>
        <translation>Выберите теги: --tag RE.</translation>
    </message>
    <message>
        <source>Give only one of --group-by, --group-pattern and --group-seeds.</source>
        <translation>Укажите только одно из --group-by, --group-pattern и --group-seeds.</translation>
    </message>
    <message>
        <source>Name the figure with -o FILE.pdf, FILE.svg or FILE.png.</source>
        <translation>Укажите имя рисунка: -o FILE.pdf, FILE.svg или FILE.png.</translation>
    </message>
    <message>
        <source>--dpi takes a number from 48 to 1200.</source>
        <translation>--dpi принимает число от 48 до 1200.</translation>
    </message>
    <message>
        <source>--size takes a size such as 1200x800, 85x60mm or 3.3x2.4in.</source>
        <translation>--size принимает размер, например 1200x800, 85x60mm или 3.3x2.4in.</translation>
    </message>
    <message>
        <source>Wall time cannot be logarithmic.</source>
        <translation>Ось даты и времени не может быть логарифмической.</translation>
    </message>
    <message>
        <source>--smoothing takes a weight from 0 to %1.</source>
        <translation>--smoothing принимает вес от 0 до %1.</translation>
    </message>
    <message>
        <source>--%1 takes MIN:MAX, with MIN below MAX, and both above 0 on a log axis.</source>
        <translation>--%1 принимает MIN:MAX, где MIN меньше MAX; на логарифмической оси оба больше 0.</translation>
    </message>
    <message>
        <source>In place of the second y axis’s own title.</source>
        <translation>Своя подпись второй оси Y.</translation>
    </message>
    <message>
        <source>In place of the line that names the statistic and the smoothing.</source>
        <translation>Своя подпись вместо строки о статистике и сглаживании.</translation>
    </message>
</context>
<context>
    <name>PowerBoardRows</name>
    <message>
        <source>Line %1 has %L2 cells where the header has %L3, and was skipped.</source>
        <translation>Строка %1 пропущена: ячеек в ней %L2, а в заголовке&#xa0;— %L3.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because its Time_elapsed is missing or goes back.</source>
        <translation>Строка %1 пропущена: её Time_elapsed отсутствует или идёт назад.</translation>
    </message>
    <message>
        <source>It has no header with the columns Sensor_Reading and Time_elapsed, as PowerBoard writes.</source>
        <translation>Нет заголовка со столбцами Sensor_Reading и Time_elapsed, какой пишет PowerBoard.</translation>
    </message>
</context>
<context>
    <name>PowerCommand</name>
    <message>
        <source>If they work, keep the BMC, the sensor and --sudo in the host’s profile.</source>
        <translation>Если всё работает, сохранить BMC, датчик и --sudo в профиле хоста.</translation>
    </message>
    <message>
        <source>There is no such sensor.</source>
        <translation>Такого датчика нет.</translation>
    </message>
    <message>
        <source>No such recording is running. See signalbox power list.</source>
        <translation>Такая запись не ведётся. См. signalbox power list.</translation>
    </message>
    <message>
        <source>Records power into a run’s folder.</source>
        <translation>Записывает мощность в папку запуска.</translation>
    </message>
    <message>
        <source>Say what to do about power.</source>
        <translation>Укажите команду для power.</translation>
    </message>
    <message>
        <source>Reads each power sensor once, and says why others cannot be read.</source>
        <translation>Один раз опрашивает каждый датчик мощности и объясняет, почему другие недоступны.</translation>
    </message>
    <message>
        <source>Lists the recordings that are running on a host.</source>
        <translation>Показывает записи, которые идут на хосте.</translation>
    </message>
    <message>
        <source>Stops a recording.</source>
        <translation>Останавливает запись.</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>нет показаний</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>записывается</translation>
    </message>
</context>
<context>
    <name>PowerRecord</name>
    <message>
        <source>Records power into DIR as event files: for a time, around a command, or until interrupted.</source>
        <translation>Записывает мощность в DIR в виде файлов событий: заданное время, на время команды или до прерывания.</translation>
    </message>
    <message>
        <source>The run’s folder, on the host that is measured.</source>
        <translation>Папка запуска на измеряемом хосте.</translation>
    </message>
    <message>
        <source>The run’s GPUs, such as 0,1, or all or none. The default is all.</source>
        <translation>GPU запуска, например 0,1, либо all или none. По умолчанию all.</translation>
    </message>
    <message>
        <source>Seconds between samples. The default is 1.</source>
        <translation>Интервал между замерами в секундах. По умолчанию 1.</translation>
    </message>
    <message>
        <source>Stop after this many seconds.</source>
        <translation>Остановиться через столько секунд.</translation>
    </message>
    <message>
        <source>Print the recording’s id and leave it running. A BMC cannot be read that way.</source>
        <translation>Вывести ID записи и продолжить её в фоне. BMC так опрашивать нельзя.</translation>
    </message>
    <message>
        <source>Name the folder with -o DIR.</source>
        <translation>Укажите папку: -o DIR.</translation>
    </message>
    <message>
        <source>--interval takes seconds from %1 to %2.</source>
        <translation>--interval принимает секунды от %1 до %2.</translation>
    </message>
    <message>
        <source>--duration takes a positive number of seconds.</source>
        <translation>--duration принимает положительное число секунд.</translation>
    </message>
    <message>
        <source>-- takes a command, and goes with neither --duration nor --detach.</source>
        <translation>После -- нужна команда; она несовместима с --duration и --detach.</translation>
    </message>
    <message>
        <source>%1: There is no such program.</source>
        <translation>%1: такой программы нет.</translation>
    </message>
    <message>
        <source>A BMC is read by this command, so --detach cannot record it.</source>
        <translation>BMC опрашивает сама эта команда, поэтому с --detach записать его нельзя.</translation>
    </message>
    <message>
        <source>Recording into %1: %2</source>
        <translation>Запись в %1: %2</translation>
    </message>
    <message>
        <source>The recording %1 may still be running. See signalbox power stop.</source>
        <translation>Запись %1, возможно, ещё идёт. См. signalbox power stop.</translation>
    </message>
</context>
<context>
    <name>PowerSurvey</name>
    <message>
        <source>IPMI: neither FreeIPMI’s tools nor ipmitool is installed. Install one, or name the BMC in the host’s profile.</source>
        <translation>IPMI: не установлены ни утилиты FreeIPMI, ни ipmitool. Установите что-то из них или укажите BMC в профиле хоста.</translation>
    </message>
    <message>
        <source>IPMI: /dev/ipmi0 is missing or needs root. Load the module ipmi_devintf and allow sudo in the host’s profile, or name the BMC there.</source>
        <translation>IPMI: /dev/ipmi0 отсутствует или требует root. Загрузите модуль ipmi_devintf и разрешите sudo в профиле хоста либо укажите там BMC.</translation>
    </message>
    <message>
        <source>IPMI: the BMC gives neither DCMI power nor a sensor in watts. Switch on power monitoring in its settings.</source>
        <translation>IPMI: BMC не даёт ни мощности по DCMI, ни датчика в ваттах. Включите мониторинг мощности в его настройках.</translation>
    </message>
    <message>
        <source>GPUs: neither nvidia-smi nor rocm-smi is there. They come with the GPU’s driver.</source>
        <translation>GPU: нет ни nvidia-smi, ни rocm-smi. Они ставятся с драйвером GPU.</translation>
    </message>
    <message>
        <source>GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.</source>
        <translation>GPU: драйвер не сообщает мощность. Проверьте, показывает ли ватты nvidia-smi или rocm-smi.</translation>
    </message>
    <message>
        <source>RAPL: only root can read its counters. An administrator can allow it with: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</source>
        <translation>RAPL: счётчики может читать только root. Администратор может разрешить это командой: chmod a+r /sys/class/powercap/intel-rapl:*/energy_uj</translation>
    </message>
    <message>
        <source>RAPL: there are no counters in /sys/class/powercap. They need the module intel_rapl_msr, and virtual machines have none.</source>
        <translation>RAPL: в /sys/class/powercap нет счётчиков. Нужен модуль intel_rapl_msr; в виртуальных машинах их не бывает.</translation>
    </message>
    <message>
        <source>hwmon: its power meter cannot be read. Ask an administrator for read access to it in /sys/class/hwmon.</source>
        <translation>hwmon: измеритель мощности не читается. Попросите у администратора доступ на чтение в /sys/class/hwmon.</translation>
    </message>
    <message>
        <source>hwmon: there is no power meter for the whole node. Some servers have one with the module acpi_power_meter.</source>
        <translation>hwmon: нет измерителя мощности всего узла. На некоторых серверах его даёт модуль acpi_power_meter.</translation>
    </message>
    <message>
        <source>Its password is needed. Enter it when asked, or set SIGNALBOX_BMC_PASSWORD.</source>
        <translation>Нужен пароль. Введите его по запросу или задайте SIGNALBOX_BMC_PASSWORD.</translation>
    </message>
    <message>
        <source>It has not answered yet, and is recorded as soon as it does.</source>
        <translation>Пока не ответил; запись начнётся, как только ответит.</translation>
    </message>
    <message>
        <source>IPMI: none of its sensors is known to measure the whole node. Pick one.</source>
        <translation>IPMI: неизвестно, какой датчик измеряет весь узел. Выберите его сами.</translation>
    </message>
</context>
<context>
    <name>PowerTarget</name>
    <message>
        <source>A profile or an address. The default is this computer.</source>
        <translation>Профиль или адрес. По умолчанию этот компьютер.</translation>
    </message>
    <message>
        <source>The host’s BMC, which this computer reads over the LAN.</source>
        <translation>BMC хоста, который этот компьютер опрашивает по сети.</translation>
    </message>
    <message>
        <source>Its password comes from SIGNALBOX_BMC_PASSWORD, the keychain or a prompt.</source>
        <translation>Пароль берётся из SIGNALBOX_BMC_PASSWORD, связки ключей или запрашивается.</translation>
    </message>
    <message>
        <source>The sensor that stands for the whole node.</source>
        <translation>Датчик, измеряющий весь узел.</translation>
    </message>
    <message>
        <source>Run the host’s IPMI tools with sudo -n.</source>
        <translation>Запускать утилиты IPMI на хосте через sudo -n.</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>An hourly price is a number, with a currency if you like, such as 2.50 USD.</source>
        <translation>Цена за час&#xa0;— это число, при желании с валютой, например 2.50 USD.</translation>
    </message>
    <message>
        <source>The comma in this price could mark decimals or thousands. Use a point, or leave it out.</source>
        <translation>Запятая в этой цене может отделять и дробную часть, и тысячи. Используйте точку или уберите её.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Заменить на «%1»</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln предупреждение</numerusform>
            <numerusform>%Ln предупреждения</numerusform>
            <numerusform>%Ln предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln примечание</numerusform>
            <numerusform>%Ln примечания</numerusform>
            <numerusform>%Ln примечаний</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Give the host’s address.</source>
        <translation>Укажите адрес хоста.</translation>
    </message>
    <message>
        <source>A name has 1 to 64 characters, starts with a letter or a digit, and has no colon or slash.</source>
        <translation>Имя содержит от 1 до 64 символов, начинается с буквы или цифры и не содержит двоеточий и косых черт.</translation>
    </message>
    <message>
        <source>A BMC’s address is host or host:port.</source>
        <translation>Адрес BMC&#xa0;— это host или host:port.</translation>
    </message>
    <message>
        <source>Give only the names of secret variables, such as HF_TOKEN. Their values are asked for.</source>
        <translation>Укажите только имена секретных переменных, например HF_TOKEN. Значения будут запрошены.</translation>
    </message>
    <message>
        <source>Start and stop commands are for a single remote machine without a scheduler.</source>
        <translation>Команды включения и выключения предназначены для одной удалённой машины без планировщика.</translation>
    </message>
    <message>
        <source>Give both a start and a stop command, or neither.</source>
        <translation>Укажите обе команды&#xa0;— включения и выключения&#xa0;— или ни одной.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is already a host with this name.</source>
        <translation>Хост с таким именем уже есть.</translation>
    </message>
    <message>
        <source>This computer cannot be removed.</source>
        <translation>Этот компьютер удалить нельзя.</translation>
    </message>
    <message>
        <source>There is no host with this name. See signalbox host list.</source>
        <translation>Хоста с таким именем нет. См. signalbox host list.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>The project has more than %L1 files and folders. Add its data to “ignores”.</source>
        <translation>В проекте больше %L1 файлов и папок. Добавьте его данные в «ignores».</translation>
    </message>
</context>
<context>
    <name>Prospect</name>
    <message>
        <source>this computer</source>
        <translation>этот компьютер</translation>
    </message>
    <message>
        <source>The host has no rclone, so it cannot mount the bucket.</source>
        <translation>На хосте нет rclone, поэтому он не может смонтировать бакет.</translation>
    </message>
    <message>
        <source>The host has no usable FUSE (fusermount and /dev/fuse), so it cannot mount the bucket.</source>
        <translation>На хосте нет рабочего FUSE (fusermount и /dev/fuse), поэтому он не может смонтировать бакет.</translation>
    </message>
    <message>
        <source>Docker cannot read a mount unless the host’s /etc/fuse.conf has user_allow_other.</source>
        <translation>Docker не сможет читать смонтированное, пока в /etc/fuse.conf хоста нет user_allow_other.</translation>
    </message>
    <message>
        <source>The host already reaches it, so a copy would only take space.</source>
        <translation>Датасет уже доступен хосту, и копия только заняла бы место.</translation>
    </message>
    <message>
        <source>The host has a copy.</source>
        <translation>На хосте есть копия.</translation>
    </message>
    <message>
        <source>It is on another machine. If it cannot fit, move it to a bucket and tier it.</source>
        <translation>Датасет на другой машине. Если он не помещается, перенесите его в бакет и подгружайте по требованию.</translation>
    </message>
    <message>
        <source>It is on another machine, and later jobs can use the same copy.</source>
        <translation>Датасет на другой машине, а копия пригодится и следующим задачам.</translation>
    </message>
    <message>
        <source>A copy would take more than half of the %1 that the cache has room for.</source>
        <translation>Копия заняла бы больше половины из %1, доступных кэшу.</translation>
    </message>
    <message>
        <source>It fits easily, and a copy reads faster than a bucket.</source>
        <translation>Места достаточно, а копия читается быстрее бакета.</translation>
    </message>
    <message>
        <source>The dataset %1 cannot be tiered. %2 Stage it as “copy” instead.</source>
        <translation>Датасет %1 нельзя подгружать по требованию. %2 Выберите способ «copy».</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>Папки датасета %1 не существует: %2</translation>
    </message>
    <message>
        <source>The host does not reach the dataset %1 at %2. Stage it as “copy” instead.</source>
        <translation>Хосту недоступен датасет %1 по пути %2. Выберите способ «copy».</translation>
    </message>
    <message>
        <source>The job gets a clone by reflink, which takes no space until it is changed.</source>
        <translation>Задача получит клон через reflink: он не занимает места, пока не изменён.</translation>
    </message>
    <message>
        <source>The job gets a full copy to change, since the file system makes no reflinks here.</source>
        <translation>Задача получит полную изменяемую копию: файловая система здесь не делает reflink.</translation>
    </message>
    <message>
        <source>Files are fetched when first read, into a cache of at most %1.</source>
        <translation>Файлы загружаются при первом чтении в кэш размером не более %1.</translation>
    </message>
    <message>
        <source>Already there. Nothing to send.</source>
        <translation>Уже на месте. Отправлять нечего.</translation>
    </message>
    <message>
        <source>%1 to send. The rest is already there.</source>
        <translation>Нужно отправить %1. Остальное уже на месте.</translation>
    </message>
    <message>
        <source>%1 to send.</source>
        <translation>Нужно отправить %1.</translation>
    </message>
    <message>
        <source>To make room, these leave the cache: %1.</source>
        <translation>Чтобы освободить место, из кэша будут удалены: %1.</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>Больше %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>свободно %1</translation>
    </message>
    <message>
        <source>%1 free on %2</source>
        <translation>на %2 свободно %1</translation>
    </message>
    <message>
        <source>%1 in a bucket</source>
        <translation>%1 в бакете</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>%1 на этом компьютере</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>Recommended: %1. %2</source>
        <translation>Рекомендуется: %1. %2</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>%1 W</source>
        <translation>%1&#xa0;Вт</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1&#xa0;кВт·ч</translation>
    </message>
    <message>
        <source>%1 Wh</source>
        <translation>%1&#xa0;Вт·ч</translation>
    </message>
    <message>
        <source>%1 kJ</source>
        <translation>%1&#xa0;кДж</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1&#xa0;Дж</translation>
    </message>
    <message>
        <source>%1%2</source>
        <comment>a currency sign and an amount</comment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1&#xa0;кг</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1&#xa0;г</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>%1 has a key that this computer has not seen before. Trust it only if the fingerprint is the one that the host’s administrator gives.</source>
        <translation>У %1 ключ, которого этот компьютер ещё не видел. Доверяйте ему, только если отпечаток совпадает с тем, который сообщил администратор хоста.</translation>
    </message>
    <message>
        <source>That was refused. Enter the password for %1 again.</source>
        <translation>Пароль отклонён. Введите пароль для %1 ещё раз.</translation>
    </message>
    <message>
        <source>Enter the password for %1.</source>
        <translation>Введите пароль для %1.</translation>
    </message>
    <message>
        <source>That was wrong. Enter the passphrase for the key %1 again.</source>
        <translation>Неверно. Введите парольную фразу ключа %1 ещё раз.</translation>
    </message>
    <message>
        <source>Enter the passphrase for the key %1.</source>
        <translation>Введите парольную фразу ключа %1.</translation>
    </message>
    <message>
        <source>That was refused. %1 asks again:</source>
        <translation>Ответ отклонён. %1 спрашивает снова:</translation>
    </message>
    <message>
        <source>%1 asks:</source>
        <translation>%1 спрашивает:</translation>
    </message>
    <message>
        <source>Signalbox is connecting to %1.</source>
        <translation>Signalbox подключается к %1.</translation>
    </message>
    <message>
        <source>Enter the value of %1 for jobs on %2.</source>
        <translation>Введите значение %1 для задач на %2.</translation>
    </message>
    <message>
        <source>That was refused. Enter the secret of the key %1 for the storage profile %2 again.</source>
        <translation>Секрет отклонён. Введите ещё раз секрет ключа %1 для профиля хранилища %2.</translation>
    </message>
    <message>
        <source>Enter the secret of the key %1 for the storage profile %2.</source>
        <translation>Введите секрет ключа %1 для профиля хранилища %2.</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded.</source>
        <translation>Идёт запись с BMC, и при выходе из Signalbox она прекратится. Остальные датчики продолжат записываться.</translation>
    </message>
    <message>
        <source>A job is being launched, and may not start if Signalbox quits now.</source>
        <translation>Идёт запуск задачи; если закрыть Signalbox сейчас, она может не начаться.</translation>
    </message>
    <message>
        <source>Files are being copied, and that stops if Signalbox quits.</source>
        <translation>Идёт копирование файлов; если закрыть Signalbox, оно прервётся.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>Rclone</name>
    <message>
        <source>S3 needs rclone, which is not installed on this computer. Install the package rclone.</source>
        <translation>Для S3 нужен rclone, а на этом компьютере его нет. Установите пакет rclone.</translation>
    </message>
    <message>
        <source>%1 refused the service credentials.</source>
        <translation>%1 не принял учётные данные машины.</translation>
    </message>
    <message>
        <source>%1 refused the secret of the key %2.</source>
        <translation>%1 не принял секрет ключа %2.</translation>
    </message>
    <message>
        <source>%1 does not know the key, or it has expired.</source>
        <translation>%1 не знает этот ключ, или срок его действия истёк.</translation>
    </message>
    <message>
        <source>The machine has no service credentials: no AWS variables, ~/.aws/credentials or role.</source>
        <translation>У машины нет своих учётных данных: ни переменных AWS, ни ~/.aws/credentials, ни роли.</translation>
    </message>
    <message>
        <source>%1 refused the request, because the clocks differ too much.</source>
        <translation>%1 отклонил запрос: часы слишком сильно расходятся.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted. SSL_CERT_FILE can name its authority.</source>
        <translation>Сертификат %1 не является доверенным. Его удостоверяющий центр можно указать в SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>%1 does not use TLS. Start the endpoint with http://.</source>
        <translation>%1 не использует TLS. Начните эндпоинт с http://.</translation>
    </message>
    <message>
        <source>%1 does not allow these credentials to do that.</source>
        <translation>%1 не разрешает этого с такими учётными данными.</translation>
    </message>
    <message>
        <source>Another account already has a bucket of that name.</source>
        <translation>Бакет с таким именем уже есть у другой учётной записи.</translation>
    </message>
    <message>
        <source>The bucket is in another region than the one that is set.</source>
        <translation>Бакет находится не в том регионе, который указан.</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>На %1 нет такого бакета.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 отклонил соединение.</translation>
    </message>
    <message>
        <source>The name of %1 cannot be found.</source>
        <translation>Имя %1 не найдено.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 не отвечает.</translation>
    </message>
    <message>
        <source>rclone failed: %1</source>
        <translation>Ошибка rclone: %1</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>There is no such sensor. See signalbox power sensors.</source>
        <translation>Такого датчика нет. См. signalbox power sensors.</translation>
    </message>
    <message>
        <source>There is no usable source of power readings, so nothing was started.</source>
        <translation>Нет пригодного источника показаний мощности, поэтому ничего не запущено.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Set the image to “none” to run on the host itself.</source>
        <translation>Укажите образ «none», чтобы выполнить задачу прямо на хосте.</translation>
    </message>
    <message>
        <source>Choose a runtime in the host’s profile (it has %1), or set the image to “none” to run on the host itself.</source>
        <translation>Выберите среду в профиле хоста (на нём есть %1) или укажите образ «none», чтобы выполнить задачу прямо на хосте.</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Задачи %1 нет.</translation>
    </message>
    <message>
        <source>The record of the job %1 is damaged: %2</source>
        <translation>Запись о задаче %1 повреждена: %2</translation>
    </message>
    <message>
        <source>A newer Signalbox launched the job %1, so this one leaves it alone.</source>
        <translation>Задача %1 запущена более новой версией Signalbox, и эта версия не может ею управлять.</translation>
    </message>
    <message>
        <source>The job %1 has not ended. Cancel it first.</source>
        <translation>Задача %1 не завершилась. Сначала отмените её.</translation>
    </message>
    <message>
        <source>The job %1 ran with the scheduler “%2”, which the host’s profile no longer has.</source>
        <translation>Задача %1 выполнялась с планировщиком «%2», которого больше нет в профиле хоста.</translation>
    </message>
    <message>
        <source>Part of the upload has gone missing on the host. Launch again.</source>
        <translation>Часть отправленных данных пропала на хосте. Запустите снова.</translation>
    </message>
    <message>
        <source>The project could not be unpacked: %1</source>
        <translation>Не удалось распаковать проект: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>«%1» не может быть именем переменной.</translation>
    </message>
    <message>
        <source>The value of “%1” cannot be used.</source>
        <translation>Значение «%1» нельзя использовать.</translation>
    </message>
    <message>
        <source>The profile’s set-up lines failed with exit code %1: %2</source>
        <translation>Команды подготовки из профиля завершились с кодом %1: %2</translation>
    </message>
    <message>
        <source>Slurm’s %1 was not found. Load it in the profile’s set-up lines, or choose no scheduler.</source>
        <translation>Команда Slurm %1 не найдена. Загрузите её в командах подготовки профиля или выберите работу без планировщика.</translation>
    </message>
    <message>
        <source>Slurm’s %1 failed: %2</source>
        <translation>Команда Slurm %1 завершилась с ошибкой: %2</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm отклонил задачу: %1</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”. It has %2.</source>
        <translation>В кластере нет партиции «%1». Есть: %2.</translation>
    </message>
    <message>
        <source>The job has no handler, command or config file to run.</source>
        <translation>У задачи нет ни обработчика, ни команды, ни файла конфига.</translation>
    </message>
    <message>
        <source>A quote in “%1” is not closed.</source>
        <translation>В «%1» не закрыта кавычка.</translation>
    </message>
    <message>
        <source>The path %1 uses the variable %2, which is not set.</source>
        <translation>Путь %1 использует переменную %2, которая не задана.</translation>
    </message>
    <message>
        <source>The job uses %1. Give the host’s profile a shared folder for it.</source>
        <translation>Задача использует %1. Укажите для этого общую папку в профиле хоста.</translation>
    </message>
    <message>
        <source>The work folder %1 cannot be written to.</source>
        <translation>В рабочую папку %1 нельзя писать.</translation>
    </message>
    <message>
        <source>The shared folder %1 does not exist.</source>
        <translation>Общей папки %1 не существует.</translation>
    </message>
    <message>
        <source>The config file %1 does not exist.</source>
        <translation>Файла конфига %1 не существует.</translation>
    </message>
    <message>
        <source>The image %1 does not exist.</source>
        <translation>Образа %1 не существует.</translation>
    </message>
    <message>
        <source>A container cannot mount %1, because its path has a colon or a comma.</source>
        <translation>Контейнер не может смонтировать %1: в пути есть двоеточие или запятая.</translation>
    </message>
    <message>
        <source>The input folder %1 does not exist: %2</source>
        <translation>Входной папки %1 не существует: %2</translation>
    </message>
    <message>
        <source>The folder of the dataset %1 does not exist: %2</source>
        <translation>Папки датасета %1 не существует: %2</translation>
    </message>
    <message>
        <source>The output folder %1 cannot be written to.</source>
        <translation>В выходную папку %1 нельзя писать.</translation>
    </message>
    <message>
        <source>Nodes: the job asks for %1, and the cluster has %2.</source>
        <translation>Узлы: задаче нужно %1, а в кластере %2.</translation>
    </message>
    <message>
        <source>GPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>GPU на узел: задаче нужно %1, а на хосте %2.</translation>
    </message>
    <message>
        <source>CPUs per node: the job asks for %1, and the host has %2.</source>
        <translation>CPU на узел: задаче нужно %1, а на хосте %2.</translation>
    </message>
    <message>
        <source>Memory per node: the job asks for %1, and the host has %2.</source>
        <translation>Память на узел: задаче нужно %1, а на хосте %2.</translation>
    </message>
    <message>
        <source>More than one node needs a host whose scheduler is Slurm.</source>
        <translation>Для нескольких узлов нужен хост с планировщиком Slurm.</translation>
    </message>
    <message>
        <source>The job needs %1 in %2, and only %3 is free.</source>
        <translation>Задаче нужно %1 в %2, а свободно только %3.</translation>
    </message>
    <message>
        <source>The image %1 needs a container runtime, and the host’s profile has none.</source>
        <translation>Образу %1 нужна среда контейнеров, а в профиле хоста её нет.</translation>
    </message>
    <message>
        <source>The container runtime %1 was not found.</source>
        <translation>Среда контейнеров %1 не найдена.</translation>
    </message>
    <message>
        <source>Jobs need python3, version 3.6 or later, and the host has none on its PATH.</source>
        <translation>Задачам нужен python3 версии 3.6 или новее, а в PATH хоста его нет.</translation>
    </message>
    <message>
        <source>The toolkit %1 needs %2, which was not found. Use an image, or load it in the profile’s set-up lines.</source>
        <translation>Фреймворку %1 нужна программа %2, но она не найдена. Используйте образ или загрузите её в командах подготовки профиля.</translation>
    </message>
    <message>
        <source>The host could not do it: %1</source>
        <translation>Ошибка на хосте: %1</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again once nothing writes to it.</source>
        <translation>%1 изменился во время чтения. Повторите, когда в него ничего не будет писать.</translation>
    </message>
    <message>
        <source>What arrived of the dataset %1 differs from what was sent.</source>
        <translation>Полученная часть датасета %1 отличается от отправленной.</translation>
    </message>
    <message>
        <source>Another copy of the dataset %1 got in the way. Try again.</source>
        <translation>Помешало другое копирование датасета %1. Повторите попытку.</translation>
    </message>
    <message>
        <source>There are no objects below s3://%1.</source>
        <translation>В s3://%1 нет объектов.</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere. Mend it or remove it.</source>
        <translation>Ссылка %1 никуда не ведёт. Исправьте или удалите её.</translation>
    </message>
    <message>
        <source>The object “%1” cannot be a file in a folder.</source>
        <translation>Объект «%1» не может быть файлом в папке.</translation>
    </message>
    <message>
        <source>rclone was not found. Install it, or load it in the profile’s set-up lines.</source>
        <translation>rclone не найден. Установите его или загрузите в командах подготовки профиля.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2 in %3, and only %4 can be freed.</source>
        <translation>Датасету %1 нужно %2 в %3, а освободить можно только %4.</translation>
    </message>
    <message>
        <source>The dataset %1 needs %2. The cache’s cap is %3, of which jobs hold %4. Raise the cap.</source>
        <translation>Датасету %1 нужно %2. Лимит кэша&#xa0;— %3, из них задачи занимают %4. Увеличьте лимит.</translation>
    </message>
    <message>
        <source>%1 is damaged. Mend it or delete it.</source>
        <translation>Файл %1 повреждён. Исправьте или удалите его.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote %1, so this one leaves the cache alone.</source>
        <translation>Файл %1 записан более новой версией Signalbox, поэтому эта версия не меняет кэш.</translation>
    </message>
    <message>
        <source>The cache has no copy of %1.</source>
        <translation>В кэше нет копии %1.</translation>
    </message>
    <message>
        <source>The copy of %1 is being made, or is kept for a launch.</source>
        <translation>Копия %1 создаётся или удерживается для запуска.</translation>
    </message>
    <message>
        <source>Jobs that have not ended use the dataset: %1.</source>
        <translation>Датасет используют незавершённые задачи: %1.</translation>
    </message>
    <message>
        <source>%1 holds the home folder or the work folder, so it is not moved.</source>
        <translation>%1 содержит домашнюю или рабочую папку, поэтому не переносится.</translation>
    </message>
    <message>
        <source>The dataset %1 shares files with it, so it is not moved.</source>
        <translation>У датасета %1 общие с ним файлы, поэтому он не переносится.</translation>
    </message>
    <message>
        <source>A bucket cannot keep %1, which is a link or a special file, or has a name that is not plain text.</source>
        <translation>Бакет не может хранить %1: это ссылка, специальный файл или его имя не является обычным текстом.</translation>
    </message>
    <message>
        <source>%1 holds no files.</source>
        <translation>В %1 нет файлов.</translation>
    </message>
    <message>
        <source>That place in the bucket holds other files, such as %1. Choose an empty one.</source>
        <translation>В этом месте бакета есть другие файлы, например %1. Выберите пустое.</translation>
    </message>
    <message>
        <source>%1 in the bucket differs from the file, so nothing was deleted.</source>
        <translation>%1 в бакете отличается от файла, поэтому ничего не удалено.</translation>
    </message>
    <message>
        <source>%1 may be the bucket itself under another name, so it is not moved. Register the bucket’s address instead.</source>
        <translation>%1 может оказаться самим бакетом под другим именем, поэтому не переносится. Зарегистрируйте вместо этого адрес бакета.</translation>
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
    <message>
        <source>a value is longer than the limit of %L1 MiB</source>
        <translation>значение превышает предел в %L1&#xa0;МиБ</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>Only the runs that this filter keeps, as in the window.</source>
        <translation>Только запуски, прошедшие этот фильтр, как в окне.</translation>
    </message>
    <message>
        <source>Print the table of the Runs page as CSV.</source>
        <translation>Вывести таблицу страницы «Запуски» в CSV.</translation>
    </message>
    <message>
        <source>A column of that table: last(TAG), min(TAG) or max(TAG). It may be repeated.</source>
        <translation>Столбец этой таблицы: last(TAG), min(TAG) или max(TAG). Можно повторять.</translation>
    </message>
    <message>
        <source>Leave out the columns that are the same for all runs.</source>
        <translation>Пропустить столбцы, одинаковые у всех запусков.</translation>
    </message>
    <message>
        <source>Give --csv or --json, not both.</source>
        <translation>Укажите либо --csv, либо --json.</translation>
    </message>
    <message>
        <source>--metric and --differing need --csv.</source>
        <translation>Для --metric и --differing нужен --csv.</translation>
    </message>
    <message>
        <source>Character %L1 of the filter: %2</source>
        <translation>Фильтр, символ %L1: %2</translation>
    </message>
    <message>
        <source>No run has the tag “%1”.</source>
        <translation>Тега «%1» нет ни в одном запуске.</translation>
    </message>
</context>
<context>
    <name>RunField</name>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Обновлён</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>В избранном</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>В архиве</translation>
    </message>
    <message>
        <source>%1 (last)</source>
        <translation>%1 (посл.)</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (мин.)</translation>
    </message>
    <message>
        <source>%1 (highest)</source>
        <translation>%1 (макс.)</translation>
    </message>
</context>
<context>
    <name>RunFilter</name>
    <message>
        <source>No name has this text, and it is not a regular expression: %1.</source>
        <translation>Такого текста нет в именах, и это не регулярное выражение: %1.</translation>
    </message>
    <message>
        <source>“%1” may be “%2” or “%3”. Type the whole name.</source>
        <translation>«%1» может означать «%2» или «%3». Введите имя полностью.</translation>
    </message>
    <message>
        <source>No run has “%1”. Did you mean “%2”?</source>
        <translation>«%1» нет ни в одном запуске. Может быть, «%2»?</translation>
    </message>
    <message>
        <source>No run has “%1”.</source>
        <translation>«%1» нет ни в одном запуске.</translation>
    </message>
    <message>
        <source>No run has “%1” in its name. For a condition, go on as in “%2”.</source>
        <translation>Нет запусков с «%1» в имени. Если это условие, допишите его, например «%2».</translation>
    </message>
</context>
<context>
    <name>RunPlotScene</name>
    <message>
        <source>Choose a metric.</source>
        <translation>Выберите метрику.</translation>
    </message>
    <message>
        <source>These runs differ in no hyperparameter.</source>
        <translation>Гиперпараметры этих запусков одинаковы.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) without these values are left out.</source>
        <translation>
            <numerusform>%Ln запуск без этих значений не показан.</numerusform>
            <numerusform>%Ln запуска без этих значений не показаны.</numerusform>
            <numerusform>%Ln запусков без этих значений не показано.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shown run has these values.</source>
        <translation>У показанных запусков нет этих значений.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln more hyperparameter(s). Hide columns to make room.</source>
        <translation>
            <numerusform>Не помещается ещё %Ln гиперпараметр. Скройте лишние столбцы.</numerusform>
            <numerusform>Не помещаются ещё %Ln гиперпараметра. Скройте лишние столбцы.</numerusform>
            <numerusform>Не помещается ещё %Ln гиперпараметров. Скройте лишние столбцы.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunState</name>
    <message>
        <source>Running</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершён</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Разошёлся</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Завис</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлен</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
</context>
<context>
    <name>Scaler</name>
    <message>
        <source>This host cannot be scaled. Its profile needs Slurm as its scheduler, or a start and a stop command.</source>
        <translation>Этот хост нельзя масштабировать. В его профиле нужен планировщик Slurm или команды включения и выключения.</translation>
    </message>
    <message>
        <source>A single machine scales to 0 or 1.</source>
        <translation>Одна машина масштабируется до 0 или 1.</translation>
    </message>
    <message>
        <source>Slurm lets only its administrators switch nodes on and off, and %1 is not one. Nothing has changed. Ask an administrator to do it, or for that role, which gives control of the whole cluster: sacctmgr modify user %1 set adminlevel=admin. Without it, nodes still start for your jobs and stop when idle.</source>
        <translation>Slurm разрешает включать и выключать узлы только администраторам, а у %1 нет таких прав. Ничего не изменилось. Попросите администратора сделать это или выдать вам эту роль (она даёт управление всем кластером): sacctmgr modify user %1 set adminlevel=admin. И без неё узлы включаются для ваших задач и выключаются при простое.</translation>
    </message>
    <message>
        <source>Slurm’s power saving covers no node of this cluster. Ask an administrator to set ResumeProgram, SuspendProgram and SuspendTime in slurm.conf.</source>
        <translation>Энергосбережение Slurm не охватывает ни один узел этого кластера. Попросите администратора задать ResumeProgram, SuspendProgram и SuspendTime в slurm.conf.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln node(s) can be on just now.</source>
        <translation>
            <numerusform>Сейчас может быть включено не больше %Ln узла.</numerusform>
            <numerusform>Сейчас может быть включено не больше %Ln узлов.</numerusform>
            <numerusform>Сейчас может быть включено не больше %Ln узлов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) must finish powering down before starting again.</source>
        <translation>
            <numerusform>%Ln узел должен выключиться, прежде чем включиться снова.</numerusform>
            <numerusform>%Ln узла должны выключиться, прежде чем включиться снова.</numerusform>
            <numerusform>%Ln узлов должны выключиться, прежде чем включиться снова.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start command succeeded, so the machine may be on and cost money, but it cannot be reached: %1</source>
        <translation>Команда включения выполнена, так что машина может быть включена и стоить денег, но она недоступна: %1</translation>
    </message>
    <message>
        <source>The start command failed with exit code %1: %2</source>
        <translation>Команда включения завершилась с кодом %1: %2</translation>
    </message>
    <message>
        <source>The stop command failed with exit code %1, so the machine may still be on: %2</source>
        <translation>Команда выключения завершилась с кодом %1, так что машина может быть ещё включена: %2</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Она ничего не вывела.</translation>
    </message>
    <message>
        <source>This looks like a missing permission. Check which cloud account this computer is logged in to, and ask its administrator for the right to start and stop this machine.</source>
        <translation>Похоже, не хватает прав. Проверьте, под какой облачной учётной записью вошёл этот компьютер, и попросите у её администратора право включать и выключать эту машину.</translation>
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
        <translation>Процессоры</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>Весь узел</translation>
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
        <source>The colours.</source>
        <translation>Цветовая тема.</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>Язык окна.</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1280x800.</source>
        <translation>Размер окна. По умолчанию&#xa0;— 1280x800.</translation>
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
    <message>
        <source>The page to show: metrics, runs, power, config, jobs, data, alerts, or hosts, which connects to every saved host.</source>
        <translation>Какую страницу показать: metrics, runs, power, config, jobs, data, alerts или hosts (с подключением ко всем сохранённым хостам).</translation>
    </message>
    <message>
        <source>Show one of your named views.</source>
        <translation>Показать один из сохранённых видов.</translation>
    </message>
    <message>
        <source>This view names other computers. Open it in the window, which asks before it connects.</source>
        <translation>В этом виде есть другие компьютеры. Откройте его в окне: оно спросит перед подключением.</translation>
    </message>
</context>
<context>
    <name>SecretInput</name>
    <message>
        <source>No value was given.</source>
        <translation>Значение не указано.</translation>
    </message>
    <message>
        <source>A secret has at most %L1 KiB.</source>
        <translation>Секрет может занимать не больше %L1&#xa0;КиБ.</translation>
    </message>
</context>
<context>
    <name>SecretVariables</name>
    <message>
        <source>The secret variable %1 has no value. Store one with “signalbox host secret”, or set it in the environment.</source>
        <translation>У секретной переменной %1 нет значения. Сохраните его командой «signalbox host secret» или задайте в окружении.</translation>
    </message>
    <message>
        <source>There is no keychain to keep it in. Set it in the environment, or enter it at each launch.</source>
        <translation>Нет связки ключей, где её можно сохранить. Задайте её в окружении или вводите при каждом запуске.</translation>
    </message>
</context>
<context>
    <name>SftpLane</name>
    <message>
        <source>This account has only SFTP, and cannot run commands.</source>
        <translation>У этой учётной записи есть только SFTP, запускать команды нельзя.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln&#xa0;байт</numerusform>
            <numerusform>%Ln&#xa0;байта</numerusform>
            <numerusform>%Ln&#xa0;байт</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1&#xa0;КиБ</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;МиБ</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;ГиБ</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1&#xa0;ТиБ</translation>
    </message>
    <message>
        <source>%1 PiB</source>
        <translation>%1&#xa0;ПиБ</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>This is a full-width colon. Write “:” and a space.</source>
        <translation>Это полноширинное двоеточие. Напишите «:» и пробел.</translation>
    </message>
    <message>
        <source>Use “: ”</source>
        <translation>Заменить на «: »</translation>
    </message>
    <message>
        <source>A space is missing after this colon. Write “key: value”.</source>
        <translation>После этого двоеточия нет пробела. Пишите «ключ: значение».</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Добавить пробел</translation>
    </message>
    <message>
        <source>YAML does not allow the invisible character U+%1. Remove it.</source>
        <translation>YAML не допускает невидимый символ U+%1. Удалите его.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This is a full-width space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Это полноширинный пробел, YAML читает его как текст. Поставьте обычный пробел.</translation>
    </message>
    <message>
        <source>This is a no-break space, which YAML reads as text. Write an ordinary space.</source>
        <translation>Это неразрывный пробел, YAML читает его как текст. Поставьте обычный пробел.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Поставить обычные пробелы</translation>
    </message>
    <message>
        <source>YAML does not allow a tab in the indentation. Indent with spaces.</source>
        <translation>YAML не допускает табуляцию в отступах. Используйте пробелы.</translation>
    </message>
    <message>
        <source>Use spaces</source>
        <translation>Заменить пробелами</translation>
    </message>
    <message>
        <source>This line is no entry. Write it as “key: value”.</source>
        <translation>Эта строка&#xa0;— не запись. Пишите «ключ: значение».</translation>
    </message>
    <message>
        <source>This %1 is never closed. End the value with %2.</source>
        <translation>Символ %1 не закрыт. Завершите значение символом %2.</translation>
    </message>
    <message>
        <source>YAML gives a meaning to a character in this text. Put it in quotes.</source>
        <translation>Один из символов этого текста имеет в YAML особый смысл. Возьмите текст в кавычки.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>Взять в кавычки</translation>
    </message>
    <message>
        <source>Remove the fences</source>
        <translation>Удалить эти строки</translation>
    </message>
    <message>
        <source>This is a Markdown fence, and no part of YAML. Remove it.</source>
        <translation>Это граница блока кода Markdown, а не часть YAML. Удалите её.</translation>
    </message>
</context>
<context>
    <name>SmallFile</name>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Файл превышает предел в %1.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not an ordinary file.</source>
        <translation>Это канал или устройство, а не обычный файл.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>The dataset %1 (“%2”) is not registered, so the job gets its id but no folder.</source>
        <translation>Датасет %1 («%2») не зарегистрирован, поэтому задача получит его ID, но не папку.</translation>
    </message>
    <message>
        <source>%1: only its id, %2</source>
        <translation>%1: только ID, %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>The copy that the job used is no longer in the cache as it was, and cannot be made again. Relaunch the job to use the dataset as it is now.</source>
        <translation>Копии, которую использовала задача, больше нет в кэше в прежнем виде, и воссоздать её нельзя. Запустите задачу заново, чтобы использовать датасет в нынешнем виде.</translation>
    </message>
</context>
<context>
    <name>StorageAccess</name>
    <message>
        <source>There is no storage profile. Add one on the Data page or with “signalbox storage add”, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>Нет профиля хранилища. Добавьте его на странице «Данные» или командой «signalbox storage add» либо задайте AWS_ACCESS_KEY_ID и AWS_SECRET_ACCESS_KEY.</translation>
    </message>
    <message>
        <source>Several storage profiles could serve it. Choose the bucket in just one, or write s3://PROFILE@%1.</source>
        <translation>Подходят несколько профилей хранилища. Выберите бакет только в одном или напишите s3://PROFILE@%1.</translation>
    </message>
    <message>
        <source>The bucket is marked read-only, so nothing is written to it.</source>
        <translation>Бакет помечен «только чтение», поэтому в него ничего не записывается.</translation>
    </message>
    <message>
        <source>AWS_ACCESS_KEY_ID is set, but AWS_SECRET_ACCESS_KEY is not.</source>
        <translation>AWS_ACCESS_KEY_ID задана, а AWS_SECRET_ACCESS_KEY&#xa0;— нет.</translation>
    </message>
    <message>
        <source>The secret of the key %1 is not known. Give it on the Data page or with “signalbox storage secret %2”.</source>
        <translation>Секрет ключа %1 неизвестен. Укажите его на странице «Данные» или командой «signalbox storage secret %2».</translation>
    </message>
    <message>
        <source>There is no keychain to keep the secret in.</source>
        <translation>Нет связки ключей, где можно сохранить секрет.</translation>
    </message>
</context>
<context>
    <name>StorageCommand</name>
    <message>
        <source>Forget the secret.</source>
        <translation>Забыть секрет.</translation>
    </message>
    <message>
        <source>It uses service credentials, not a key.</source>
        <translation>Профиль использует учётные данные машины, а не ключ.</translation>
    </message>
    <message>
        <source>service credentials</source>
        <translation>учётные данные машины</translation>
    </message>
    <message>
        <source>Never write to the bucket.</source>
        <translation>Никогда не писать в бакет.</translation>
    </message>
    <message>
        <source>Take that mark off.</source>
        <translation>Снять эту пометку.</translation>
    </message>
    <message>
        <source>Take the bucket out of the profile. Its objects stay.</source>
        <translation>Убрать бакет из профиля. Его объекты остаются.</translation>
    </message>
    <message>
        <source>Give only one of --read-only, --writable and --remove.</source>
        <translation>Укажите только одно из --read-only, --writable и --remove.</translation>
    </message>
    <message>
        <source>Say what to do with storage.</source>
        <translation>Укажите, что сделать с хранилищем.</translation>
    </message>
    <message>
        <source>Saves a profile of an S3 service.</source>
        <translation>Сохраняет профиль сервиса S3.</translation>
    </message>
    <message>
        <source>Changes a storage profile.</source>
        <translation>Изменяет профиль хранилища.</translation>
    </message>
    <message>
        <source>Keeps the secret of a profile’s key in the keychain, from standard input.</source>
        <translation>Сохраняет секрет ключа профиля в связке ключей, читая его из стандартного ввода.</translation>
    </message>
    <message>
        <source>Lists the storage profiles, without connecting.</source>
        <translation>Выводит профили хранилищ, не подключаясь.</translation>
    </message>
    <message>
        <source>Lists a profile’s buckets.</source>
        <translation>Выводит бакеты профиля.</translation>
    </message>
    <message>
        <source>Creates a bucket, and chooses it.</source>
        <translation>Создаёт бакет и выбирает его.</translation>
    </message>
    <message>
        <source>Makes a profile serve a bucket’s s3:// addresses, or marks it read-only.</source>
        <translation>Привязывает адреса s3:// бакета к профилю или помечает бакет «только чтение».</translation>
    </message>
    <message>
        <source>Removes a profile and its secret. Nothing in the service changes.</source>
        <translation>Удаляет профиль и его секрет. В сервисе ничего не меняется.</translation>
    </message>
    <message>
        <source>The service’s address. Without one it is Amazon S3.</source>
        <translation>Адрес сервиса. Без него это Amazon S3.</translation>
    </message>
    <message>
        <source>The buckets’ region. The default is us-east-1.</source>
        <translation>Регион бакетов. По умолчанию us-east-1.</translation>
    </message>
    <message>
        <source>An access key’s id. Its secret is asked for, or kept by “secret”.</source>
        <translation>ID ключа доступа. Его секрет запрашивается или сохраняется командой «secret».</translation>
    </message>
    <message>
        <source>Use the credentials that the machine already has.</source>
        <translation>Использовать учётные данные, которые уже есть у машины.</translation>
    </message>
    <message>
        <source>Give either --key-id or --service-credentials.</source>
        <translation>Укажите либо --key-id, либо --service-credentials.</translation>
    </message>
</context>
<context>
    <name>StorageProfile</name>
    <message>
        <source>A storage profile’s name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.</source>
        <translation>Имя профиля хранилища&#xa0;— до 64 букв, цифр, точек, дефисов и подчёркиваний; оно начинается с буквы или цифры.</translation>
    </message>
    <message>
        <source>The endpoint must have the form https://HOST[:PORT] or http://HOST[:PORT].</source>
        <translation>Эндпоинт должен иметь вид https://HOST[:PORT] или http://HOST[:PORT].</translation>
    </message>
    <message>
        <source>A region has only letters, digits, dots, hyphens and underscores.</source>
        <translation>Регион состоит только из букв, цифр, точек, дефисов и подчёркиваний.</translation>
    </message>
    <message>
        <source>It needs either a key id or service credentials.</source>
        <translation>Нужен либо ID ключа, либо учётные данные машины.</translation>
    </message>
    <message>
        <source>A key id has no spaces and only ASCII characters.</source>
        <translation>В ID ключа нет пробелов, и он состоит только из символов ASCII.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>«%1»&#xa0;— не имя бакета.</translation>
    </message>
</context>
<context>
    <name>StorageProfiles</name>
    <message>
        <source>There is no storage profile of that name.</source>
        <translation>Профиля хранилища с таким именем нет.</translation>
    </message>
    <message>
        <source>There is already a storage profile of that name.</source>
        <translation>Профиль хранилища с таким именем уже есть.</translation>
    </message>
    <message>
        <source>It is damaged: it has no list of profiles.</source>
        <translation>Файл повреждён: в нём нет списка профилей.</translation>
    </message>
    <message>
        <source>It is damaged: a value in profile %1 has the wrong type.</source>
        <translation>Файл повреждён: значение в профиле %1 имеет неверный тип.</translation>
    </message>
    <message>
        <source>Profile %1 cannot be used. %2</source>
        <translation>Профиль %1 нельзя использовать. %2</translation>
    </message>
</context>
<context>
    <name>StorageUrl</name>
    <message>
        <source>It does not start with s3://.</source>
        <translation>Адрес не начинается с s3://.</translation>
    </message>
    <message>
        <source>A bucket’s name has 3 to 63 small letters, digits, dots and hyphens, and starts and ends with a letter or digit.</source>
        <translation>Имя бакета&#xa0;— от 3 до 63 строчных букв, цифр, точек и дефисов; оно начинается и заканчивается буквой или цифрой.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It cannot be read (%1), so changes are not saved.</source>
        <translation>Файл не удаётся прочитать (%1), поэтому изменения не сохраняются.</translation>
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
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Файл повреждён: строка %1&#xa0;— некорректный JSON.</translation>
    </message>
    <message>
        <source>It is damaged: it has no version number.</source>
        <translation>Файл повреждён: в нём нет номера версии.</translation>
    </message>
    <message>
        <source>It was kept as %1.</source>
        <translation>Он сохранён как %1.</translation>
    </message>
    <message>
        <source>Another Signalbox is changing it. Try again.</source>
        <translation>Файл изменяет другой процесс Signalbox. Повторите попытку.</translation>
    </message>
    <message>
        <source>It is damaged: “%1” is missing or has the wrong type.</source>
        <translation>Файл повреждён: «%1» отсутствует или имеет неверный тип.</translation>
    </message>
    <message>
        <source>It is left as it is, and changes are not saved.</source>
        <translation>Он оставлен как есть, изменения не сохраняются.</translation>
    </message>
    <message>
        <source>It has more values than the limit of %L1.</source>
        <translation>Число значений в файле превышает предел в %L1.</translation>
    </message>
</context>
<context>
    <name>SubmitCommand</name>
    <message>
        <source>Launches a training.yaml or a Batch AI job.json, and prints the id of each job. Flags override the file.</source>
        <translation>Запускает training.yaml или job.json из Batch AI и выводит ID каждой задачи. Флаги имеют приоритет над файлом.</translation>
    </message>
    <message>
        <source>The host to run on, unless the file names one.</source>
        <translation>Хост для выполнения, если он не указан в файле.</translation>
    </message>
    <message>
        <source>Run the checks and print the plan, but launch nothing.</source>
        <translation>Выполнить проверки и показать план, ничего не запуская.</translation>
    </message>
    <message>
        <source>Name the host with --host. This computer is “local”.</source>
        <translation>Укажите хост через --host. Этот компьютер&#xa0;— «local».</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 не может быть «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Чтобы запустить, исправьте %Ln ошибку.</numerusform>
            <numerusform>Чтобы запустить, исправьте %Ln ошибки.</numerusform>
            <numerusform>Чтобы запустить, исправьте %Ln ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>A flag cannot override a value that comes from an anchor. Change the file instead.</source>
        <translation>Флаг не может заменить значение, взятое из якоря. Измените сам файл.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>Отправка</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Loads every point, and lists the runs and their tags.</source>
        <translation>Загружает все точки и выводит список запусков и их тегов.</translation>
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
    <name>SystemError</name>
    <message>
        <source>Operation not permitted</source>
        <translation>Операция не разрешена</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ошибка ввода-вывода</translation>
    </message>
    <message>
        <source>No such device or address</source>
        <translation>Нет такого устройства или адреса</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>Неверный формат исполняемого файла</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Ресурс временно недоступен</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Не удаётся выделить память</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Устройство или ресурс заняты</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Файл уже существует</translation>
    </message>
    <message>
        <source>Invalid cross-device link</source>
        <translation>Недопустимая ссылка между устройствами</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Нет такого устройства</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Это не папка</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Это папка</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Недопустимый аргумент</translation>
    </message>
    <message>
        <source>Too many open files in system</source>
        <translation>Слишком много открытых файлов в системе</translation>
    </message>
    <message>
        <source>Text file busy</source>
        <translation>Исполняемый файл занят</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Файл слишком велик</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Файловая система только для чтения</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>Обрыв канала</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Слишком длинное имя файла</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>Папка не пуста</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Слишком много уровней символических ссылок</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>Операция не поддерживается</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>Адрес уже используется</translation>
    </message>
    <message>
        <source>Network is unreachable</source>
        <translation>Сеть недоступна</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Соединение сброшено другой стороной</translation>
    </message>
    <message>
        <source>Transport endpoint is not connected</source>
        <translation>Конечная точка не подключена</translation>
    </message>
    <message>
        <source>Connection timed out</source>
        <translation>Время ожидания соединения истекло</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>В соединении отказано</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>Нет маршрута до хоста</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>Устаревший дескриптор файла</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Превышена дисковая квота</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Доступ запрещён</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Нет такого файла или папки</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Слишком много открытых файлов</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>На устройстве нет места</translation>
    </message>
</context>
<context>
    <name>SystemKeychain</name>
    <message>
        <source>The system’s keychain cannot be used (%1). See that it is running and unlocked.</source>
        <translation>Системная связка ключей недоступна (%1). Проверьте, что она запущена и разблокирована.</translation>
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
        <translation>Строка %1 пропущена: её шаг «%2»&#xa0;— не целое число.</translation>
    </message>
    <message>
        <source>The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.</source>
        <translation>Столбец «%2» не используется как шаг: «%3» в строке %1&#xa0;— не целое число.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands separators and with a decimal point. Cells left out: %L2.</source>
        <translation>Строка %1, столбец «%3»: в «%4» разделитель может отделять и дробную часть, и тысячи. Записывайте числа без разделителей тысяч и с десятичной точкой. Пропущено ячеек: %L2.</translation>
    </message>
    <message>
        <source>Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.</source>
        <translation>Строка %1, столбец «%3»: «%4»&#xa0;— не число. Пропущено ячеек: %L2.</translation>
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
    <name>TerminalPrompter</name>
    <message>
        <source>Go on? (yes/no)</source>
        <translation>Продолжить? (yes/no)</translation>
    </message>
    <message>
        <source>Remember it in the system’s keychain? (yes/no)</source>
        <translation>Запомнить в системной связке ключей? (yes/no)</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file is larger than 1 MiB. Keep data in files of its own.</source>
        <translation>Файл больше 1&#xa0;МиБ. Храните данные в отдельных файлах.</translation>
    </message>
    <message>
        <source>The bytes here are not text in the encoding %1. Save the file as UTF-8.</source>
        <translation>Эти байты&#xa0;— не текст в кодировке %1. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>The file’s encoding is not UTF-8; it looks like %1. Save it as UTF-8.</source>
        <translation>Кодировка файла&#xa0;— не UTF-8; похоже на %1. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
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
    <name>Transfer</name>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Файл изменился во время чтения.</translation>
    </message>
    <message>
        <source>It is a link, and a download follows none.</source>
        <translation>Это ссылка, а при скачивании по ссылкам не переходят.</translation>
    </message>
    <message>
        <source>No file here can have this name.</source>
        <translation>Здесь у файла не может быть такого имени.</translation>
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
    <name>View</name>
    <message>
        <source>Its path must start with / or ~.</source>
        <translation>Путь должен начинаться с / или ~.</translation>
    </message>
    <message>
        <source>Its host must be local, s3:// or ssh://ADDRESS.</source>
        <translation>Хост должен быть local, s3:// или ssh://ADDRESS.</translation>
    </message>
    <message>
        <source>A view may have up to %1.</source>
        <translation>Размер файла вида&#xa0;— не больше %1.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation>Это не текст в UTF-8.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Файл повреждён: строка %1&#xa0;— некорректный JSON.</translation>
    </message>
    <message>
        <source>A newer Signalbox wrote this view. Update to open it.</source>
        <translation>Этот вид записан более новой версией Signalbox. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>It is not a view: it needs a format, a version, locations and a layout.</source>
        <translation>Это не файл вида: в нём должны быть формат, версия, источники и раскладка.</translation>
    </message>
    <message numerus="yes">
        <source>A view may have up to %Ln location(s).</source>
        <translation>
            <numerusform>В виде может быть не больше %Ln источника.</numerusform>
            <numerusform>В виде может быть не больше %Ln источников.</numerusform>
            <numerusform>В виде может быть не больше %Ln источников.</numerusform>
        </translation>
    </message>
    <message>
        <source>Location %1 cannot be opened. %2</source>
        <translation>Не удаётся открыть источник %1. %2</translation>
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
    <name>Way</name>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>На месте</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Клон</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>Локальный кэш</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>По требованию</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Автовыбор</translation>
    </message>
    <message>
        <source>It is copied to the host’s cache before the job starts. Only changed files move.</source>
        <translation>Копируется в кэш хоста до начала задачи. Передаются только изменённые файлы.</translation>
    </message>
    <message>
        <source>The job gets a clone that it may change.</source>
        <translation>Задача получает клон, который может менять.</translation>
    </message>
    <message>
        <source>Each node copies what has changed to its own disk when the job starts.</source>
        <translation>В начале задачи каждый узел копирует изменения на свой диск.</translation>
    </message>
    <message>
        <source>Files are fetched from the bucket when the job first reads them.</source>
        <translation>Файлы загружаются из бакета, когда задача впервые их читает.</translation>
    </message>
    <message>
        <source>Each launch chooses from where the data is, its size and the host’s free space.</source>
        <translation>Способ выбирается каждый раз по расположению данных, их размеру и свободному месту на хосте.</translation>
    </message>
    <message>
        <source>The job uses it where it is, and can change it unless it runs in a container.</source>
        <translation>Задача использует его на месте и может изменить, если выполняется не в контейнере.</translation>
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
        <translation>«%1»&#xa0;— не команда и не путь. См. signalbox --help.</translation>
    </message>
    <message>
        <source>Adds, lists, tests and removes the profiles of SSH hosts.</source>
        <translation>Добавляет, показывает, проверяет и удаляет профили SSH-хостов.</translation>
    </message>
    <message>
        <source>Shows, limits or clears what is kept of remote logs.</source>
        <translation>Показывает, ограничивает или очищает кэш логов с хостов.</translation>
    </message>
    <message>
        <source>Records the power of this computer or a host, and lists its sensors.</source>
        <translation>Записывает мощность этого компьютера или хоста и показывает его датчики.</translation>
    </message>
    <message>
        <source>Validates a training.yaml.</source>
        <translation>Проверяет training.yaml.</translation>
    </message>
    <message>
        <source>Writes a training.yaml to start from.</source>
        <translation>Создаёт заготовку training.yaml.</translation>
    </message>
    <message>
        <source>Converts a Batch AI job.json to a training.yaml.</source>
        <translation>Преобразует job.json из Batch AI в training.yaml.</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of training.yaml.</source>
        <translation>Выводит JSON Schema для training.yaml.</translation>
    </message>
    <message>
        <source>Launches, follows and ends jobs.</source>
        <translation>Запускает, отслеживает и завершает задачи.</translation>
    </message>
    <message>
        <source>Registers datasets, and copies them to hosts.</source>
        <translation>Регистрирует датасеты и копирует их на хосты.</translation>
    </message>
    <message>
        <source>Keeps the profiles of S3 storage, and lists their buckets.</source>
        <translation>Хранит профили хранилищ S3 и выводит их бакеты.</translation>
    </message>
    <message>
        <source>Starts, opens and stops TensorBoard instances on hosts.</source>
        <translation>Запускает, открывает и останавливает инстансы TensorBoard на хостах.</translation>
    </message>
    <message>
        <source>Switch to one of your named views.</source>
        <translation>Переключиться на один из сохранённых видов.</translation>
    </message>
    <message>
        <source>Open another window, even if one is open.</source>
        <translation>Открыть новое окно, даже если одно уже открыто.</translation>
    </message>
    <message>
        <source>If the window is open already, they are opened there.</source>
        <translation>Если окно уже открыто, они откроются в нём.</translation>
    </message>
    <message>
        <source>Saves a figure as PDF, SVG or PNG.</source>
        <translation>Сохраняет рисунок в PDF, SVG или PNG.</translation>
    </message>
    <message>
        <source>Gives the energy of each run and sensor.</source>
        <translation>Показывает энергию каждого запуска и датчика.</translation>
    </message>
</context>
<context>
    <name>signalbox::AboutDialog</name>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>About Signalbox</source>
        <translation>О программе Signalbox</translation>
    </message>
    <message>
        <source>Every point of every training curve, live.</source>
        <translation>Каждая точка каждой кривой обучения&#xa0;— в реальном времени.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty. The translations are machine-written.</source>
        <translation>Свободная программа под лицензией GNU General Public License версии 3 или новее. Поставляется без каких-либо гарантий. Переводы машинные.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Библиотеки</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>signalbox::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>&amp;Alerts</source>
        <translation>&amp;Оповещения</translation>
    </message>
    <message>
        <source>Signalbox tells you when a run diverges, stalls or fails, and when a rule of yours is met.</source>
        <translation>Signalbox сообщит, если запуск разойдётся, зависнет или упадёт, а также если сработает одно из ваших правил.</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Добавить правило…</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>Пока вас не было</translation>
    </message>
    <message>
        <source>Show the &amp;chart</source>
        <translation>Показать &amp;график</translation>
    </message>
    <message>
        <source>&amp;Since you left</source>
        <translation>Пока &amp;вас не было</translation>
    </message>
    <message>
        <source>C&amp;lear the list</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Правила…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Правила…</translation>
    </message>
    <message>
        <source>Show the &amp;job</source>
        <translation>Показать &amp;задачу</translation>
    </message>
    <message>
        <source>Show the &amp;host</source>
        <translation>Показать &amp;хост</translation>
    </message>
    <message>
        <source>That run is no longer open.</source>
        <translation>Этот запуск уже закрыт.</translation>
    </message>
    <message>
        <source>The run now</source>
        <translation>Запуск сейчас</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Оповещений нет</translation>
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
        <source>La&amp;nguage</source>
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
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Energy (%1)</source>
        <translation>Энергия (%1)</translation>
    </message>
    <message>
        <source>A tag…</source>
        <translation>Тег…</translation>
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
    <name>signalbox::BoardDetails</name>
    <message>
        <source>TensorBoard’s output</source>
        <translation>Вывод TensorBoard</translation>
    </message>
    <message>
        <source>More for this instance</source>
        <translation>Другие действия с инстансом</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Opening it makes a tunnel, with a URL on this computer.</source>
        <translation>При открытии создаётся туннель с URL на этом компьютере.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Подождите…</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (только чтение)</translation>
    </message>
    <message>
        <source>Buckets cannot be mounted there, so their logs are copied every 30 seconds.</source>
        <translation>Бакеты там нельзя смонтировать, поэтому их логи копируются каждые 30 секунд.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Общий, владелец %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Личный</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Папка логов</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Доступ</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Бакеты</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Последний доступ</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>TensorBoard is coming up. It can be opened as soon as it answers.</source>
        <translation>TensorBoard запускается. Его можно будет открыть, как только он ответит.</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardForm</name>
    <message>
        <source>Edit TensorBoard instance</source>
        <translation>Изменение инстанса TensorBoard</translation>
    </message>
    <message>
        <source>New TensorBoard instance</source>
        <translation>Новый инстанс TensorBoard</translation>
    </message>
    <message>
        <source>Name: a–z, 0–9 and “-”</source>
        <translation>Имя: a–z, 0–9 и «-»</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>The host enforces these. The first that applies stops it.</source>
        <translation>За этим следит хост. Срабатывает первое подходящее правило.</translation>
    </message>
    <message>
        <source>When unused for</source>
        <translation>По простою</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>After running for</source>
        <translation>По времени работы</translation>
    </message>
    <message>
        <source>At this time of day</source>
        <translation>По времени суток</translation>
    </message>
    <message>
        <source>Launch parameters</source>
        <translation>Параметры запуска</translation>
    </message>
    <message>
        <source>S3 buckets</source>
        <translation>Бакеты S3</translation>
    </message>
    <message>
        <source>Their runs appear beside those of the log dir.</source>
        <translation>Их запуски появятся рядом с запусками из папки логов.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Образ</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>Образ контейнера</translation>
    </message>
    <message>
        <source>Automatic: the host’s own TensorBoard, or else a container</source>
        <translation>Автоматически: TensorBoard хоста, иначе контейнер</translation>
    </message>
    <message>
        <source>Host and its resources</source>
        <translation>Хост и его ресурсы</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Партиция</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Log dir</source>
        <translation>Папка логов</translation>
    </message>
    <message>
        <source>A folder on the host, or s3://bucket/prefix</source>
        <translation>Папка на хосте или s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Доступ</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Личный</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Only you can open it.</source>
        <translation>Открыть его можете только вы.</translation>
    </message>
    <message>
        <source>This host’s profile has no shared folder yet.</source>
        <translation>В профиле этого хоста пока нет общей папки.</translation>
    </message>
    <message>
        <source>Whoever can read %1 can open it.</source>
        <translation>Открыть его может любой, кто может читать %1.</translation>
    </message>
    <message>
        <source>This host already has an instance named %1.</source>
        <translation>На этом хосте уже есть инстанс с именем %1.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Запуск…</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardHostField</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
</context>
<context>
    <name>signalbox::BoardPanel</name>
    <message>
        <source>Tensor&amp;Board</source>
        <translation>Tensor&amp;Board</translation>
    </message>
    <message>
        <source>TensorBoard instances</source>
        <translation>Инстансы TensorBoard</translation>
    </message>
    <message>
        <source>No TensorBoard instances</source>
        <translation>Инстансов TensorBoard нет</translation>
    </message>
    <message>
        <source>Start a real TensorBoard on a host, for profiles, graphs and images, or for colleagues who use a browser. Those of connected hosts are listed here.</source>
        <translation>Запустите настоящий TensorBoard на хосте&#xa0;— для профилировщика, графов и изображений или для коллег с браузером. Здесь видны инстансы подключённых хостов.</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Новый инстанс…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Copy URL</source>
        <translation>&amp;Копировать URL</translation>
    </message>
    <message>
        <source>Copied the URL. It works on this computer while Signalbox runs.</source>
        <translation>URL скопирован. Он работает на этом компьютере, пока открыт Signalbox.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>О&amp;становить</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Перезапустить</translation>
    </message>
    <message>
        <source>&amp;Edit and start…</source>
        <translation>&amp;Изменить и запустить…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Show &amp;instances</source>
        <translation>Пока&amp;зать инстансы</translation>
    </message>
    <message>
        <source>&amp;New instance…</source>
        <translation>&amp;Новый инстанс…</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Личный</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the URL into one.</source>
        <translation>Не удалось запустить браузер. Скопируйте в него URL.</translation>
    </message>
    <message>
        <source>Remove instance</source>
        <translation>Удаление инстанса</translation>
    </message>
    <message>
        <source>Remove %1 with its settings? The logs stay.</source>
        <translation>Удалить %1 вместе с настройками? Логи останутся.</translation>
    </message>
    <message>
        <source>Stop %1 and remove it with its settings? The logs stay.</source>
        <translation>Остановить %1 и удалить вместе с настройками? Логи останутся.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>signalbox::BucketRows</name>
    <message>
        <source>Add a bucket</source>
        <translation>Добавить бакет</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Бакет</translation>
    </message>
    <message>
        <source>Usual credentials</source>
        <translation>Обычные учётные данные</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>Remove this bucket</source>
        <translation>Убрать этот бакет</translation>
    </message>
    <message>
        <source>%1: the host’s service credentials</source>
        <translation>%1: учётные данные хоста</translation>
    </message>
    <message>
        <source>%1: a secret key</source>
        <translation>%1: секретный ключ</translation>
    </message>
    <message>
        <source>Storage profiles are added on the Data page.</source>
        <translation>Профили хранилищ добавляются на странице «Данные».</translation>
    </message>
</context>
<context>
    <name>signalbox::CacheMenu</name>
    <message>
        <source>Cac&amp;he</source>
        <translation>&amp;Кэш</translation>
    </message>
    <message>
        <source>&amp;Clear the cache</source>
        <translation>&amp;Очистить кэш</translation>
    </message>
    <message>
        <source>Keep nothing</source>
        <translation>Ничего не хранить</translation>
    </message>
    <message>
        <source>Keep up to %1</source>
        <translation>Хранить до %1</translation>
    </message>
</context>
<context>
    <name>signalbox::CachePanel</name>
    <message>
        <source>Set a cache’s ca&amp;p…</source>
        <translation>Задать &amp;лимит кэша…</translation>
    </message>
    <message>
        <source>E&amp;vict the copy</source>
        <translation>У&amp;брать копию из кэша</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Лимит</translation>
    </message>
    <message>
        <source>e.g. 500G, or none</source>
        <translation>напр. 500G или none</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Set the cap</source>
        <translation>Задать лимит</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>When room is needed, the least recently used copy goes first.</source>
        <translation>Когда нужно место, первой удаляется копия, которую дольше всех не использовали.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Не завершена</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Используется</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готова</translation>
    </message>
    <message>
        <source>A cap of %1 deletes the copies that do not fit, at once.</source>
        <translation>Лимит %1 сразу удалит копии, которые в него не помещаются.</translation>
    </message>
    <message>
        <source>No copies on this host</source>
        <translation>На этом хосте нет копий</translation>
    </message>
    <message>
        <source>A dataset that is copied for a job stays here for the next one.</source>
        <translation>Датасет, скопированный для задачи, остаётся здесь для следующей.</translation>
    </message>
    <message>
        <source>Delete copies</source>
        <translation>Удалить копии</translation>
    </message>
    <message>
        <source>The cache cannot be read</source>
        <translation>Не удаётся прочитать кэш</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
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
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Latest value of %1: %2</source>
        <translation>Последнее значение в запуске %1: %2</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Другие действия</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (справа)</translation>
    </message>
    <message>
        <source>An axis range is set by hand</source>
        <translation>Границы оси заданы вручную</translation>
    </message>
    <message>
        <source>Show points that a restart replaced</source>
        <translation>Показывать точки, заменённые при перезапуске</translation>
    </message>
</context>
<context>
    <name>signalbox::CardDrops</name>
    <message>
        <source>On a second axis</source>
        <translation>На вторую ось</translation>
    </message>
    <message>
        <source>On the same axis</source>
        <translation>На ту же ось</translation>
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
        <source>No prefix</source>
        <translation>Без префикса</translation>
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
        <translation>&amp;Развернуть</translation>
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
        <source>Copy &amp;data as CSV</source>
        <translation>Копировать &amp;данные как CSV</translation>
    </message>
    <message>
        <source>Save data &amp;as CSV…</source>
        <translation>Со&amp;хранить данные как CSV…</translation>
    </message>
    <message>
        <source>&amp;Export all charts as CSV…</source>
        <translation>&amp;Экспорт всех графиков в CSV…</translation>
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
        <source>&amp;Save figure…</source>
        <translation>&amp;Сохранить рисунок…</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Документы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Рисунки SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>signalbox::CheckPanel</name>
    <message>
        <source>Connection test</source>
        <translation>Проверка подключения</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>It works, through %1.</source>
        <translation>Всё работает, через %1.</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterBanner</name>
    <message>
        <source>Show nodes</source>
        <translation>Показать узлы</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Sca&amp;ling</source>
        <translation>&amp;Масштабирование</translation>
    </message>
    <message>
        <source>Set the &amp;number of nodes</source>
        <translation>Задать &amp;число узлов</translation>
    </message>
    <message>
        <source>Scale to &amp;zero</source>
        <translation>Выключить &amp;все узлы</translation>
    </message>
    <message>
        <source>&amp;Start the machine</source>
        <translation>В&amp;ключить машину</translation>
    </message>
    <message>
        <source>Sto&amp;p the machine</source>
        <translation>В&amp;ыключить машину</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>&amp;Перестать ждать</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Target number</source>
        <translation>Нужное число</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Запрос…</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>И ещё %Ln.</numerusform>
            <numerusform>И ещё %Ln.</numerusform>
            <numerusform>И ещё %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a connection, Signalbox cannot tell whether the machine is on.</source>
        <translation>Без соединения Signalbox не может узнать, включена ли машина.</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Запрос к Slurm…</translation>
    </message>
    <message>
        <source>Starting the machine, and waiting for it to answer…</source>
        <translation>Машина включается, ждём её ответа…</translation>
    </message>
    <message>
        <source>Stopping the machine…</source>
        <translation>Машина выключается…</translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterQuestion</name>
    <message>
        <source>Scale down</source>
        <translation>Уменьшить кластер</translation>
    </message>
    <message>
        <source>Stop the machine</source>
        <translation>Выключить машину</translation>
    </message>
    <message numerus="yes">
        <source>Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take no new jobs, and stop by themselves.</source>
        <translation>
            <numerusform>Уменьшение %1 выключит узлы %Ln задачи. Если подождать, эти узлы не возьмут новых задач и выключатся сами.</numerusform>
            <numerusform>Уменьшение %1 выключит узлы %Ln задач. Если подождать, эти узлы не возьмут новых задач и выключатся сами.</numerusform>
            <numerusform>Уменьшение %1 выключит узлы %Ln задач. Если подождать, эти узлы не возьмут новых задач и выключатся сами.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping %1 ends everything that runs on it.</source>
        <translation>Выключение %1 прервёт всё, что там выполняется.</translation>
    </message>
    <message>
        <source>Jobs in the way</source>
        <translation>Мешающие задачи</translation>
    </message>
    <message>
        <source>Stop anyway</source>
        <translation>Всё равно выключить</translation>
    </message>
    <message>
        <source>Wait for the jobs</source>
        <translation>Дождаться задач</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Ничего не менять</translation>
    </message>
    <message numerus="yes">
        <source>End %Ln job(s) and scale down</source>
        <translation>
            <numerusform>Прервать %Ln задачу и уменьшить</numerusform>
            <numerusform>Прервать %Ln задачи и уменьшить</numerusform>
            <numerusform>Прервать %Ln задач и уменьшить</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigDiff</name>
    <message>
        <source>Hyperparameters of the selected runs</source>
        <translation>Гиперпараметры выбранных запусков</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <translation>Гиперпараметр</translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln отличие</numerusform>
            <numerusform>%Ln отличия</numerusform>
            <numerusform>%Ln отличий</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a run to see its config, or two to see how they differ.</source>
        <translation>Выберите запуск, чтобы увидеть его конфиг, или два&#xa0;— чтобы сравнить.</translation>
    </message>
    <message>
        <source>The configs are the same.</source>
        <translation>Конфиги одинаковы.</translation>
    </message>
    <message>
        <source>No hyperparameters were found beside these logs.</source>
        <translation>Рядом с этими логами нет гиперпараметров.</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln run(s)</source>
        <translation>
            <numerusform>Первый %Ln запуск</numerusform>
            <numerusform>Первые %Ln запуска</numerusform>
            <numerusform>Первые %Ln запусков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigFile</name>
    <message>
        <source>It was not opened, because the open file has been edited meanwhile.</source>
        <translation>Файл не открыт, потому что текущий файл за это время изменили.</translation>
    </message>
    <message>
        <source>It was not saved, because the host is still busy with it. Try again in a moment.</source>
        <translation>Файл не сохранён: хост ещё занят им. Повторите чуть позже.</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigMenu</name>
    <message>
        <source>Confi&amp;g</source>
        <translation>&amp;Конфиг</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Все файлы (%1)</translation>
    </message>
    <message>
        <source>&amp;New from template…</source>
        <translation>&amp;Создать из шаблона…</translation>
    </message>
    <message>
        <source>Choose the project’s folder</source>
        <translation>Выберите папку проекта</translation>
    </message>
    <message>
        <source>&amp;Open training.yaml…</source>
        <translation>&amp;Открыть training.yaml…</translation>
    </message>
    <message>
        <source>Open training.yaml</source>
        <translation>Открыть training.yaml</translation>
    </message>
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Открыть на &amp;хосте…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Открыть &amp;недавние</translation>
    </message>
    <message>
        <source>&amp;Import a Batch AI job.json…</source>
        <translation>&amp;Импортировать job.json из Batch AI…</translation>
    </message>
    <message>
        <source>Import a Batch AI job</source>
        <translation>Импорт задачи Batch AI</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Сох&amp;ранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Sa&amp;ve on a host…</source>
        <translation>Сохр&amp;анить на хосте…</translation>
    </message>
    <message>
        <source>Reloa&amp;d from disk</source>
        <translation>&amp;Перечитать с диска</translation>
    </message>
    <message>
        <source>&amp;Close file</source>
        <translation>&amp;Закрыть файл</translation>
    </message>
    <message>
        <source>%1 has unsaved changes.</source>
        <translation>В %1 есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Если их не сохранить, они будут потеряны.</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigNotice</name>
    <message>
        <source>Overwrite it</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>This text was not saved when Signalbox last ended, and has been restored.</source>
        <translation>Этот текст не был сохранён при прошлом завершении Signalbox и теперь восстановлен.</translation>
    </message>
    <message>
        <source>Imported from a Batch AI job, and not saved yet. Comments at the top name whatever was not carried over.</source>
        <translation>Импортировано из задачи Batch AI и ещё не сохранено. Всё, что не перенесено, указано в комментариях в начале.</translation>
    </message>
    <message>
        <source>The file has changed on disk since you opened it. Your text has not been saved over it.</source>
        <translation>Файл на диске изменился после открытия. Ваш текст не записан поверх него.</translation>
    </message>
    <message>
        <source>A file with this name exists already. Your text has not been saved over it.</source>
        <translation>Файл с таким именем уже есть. Ваш текст не записан поверх него.</translation>
    </message>
    <message>
        <source>The file has been deleted or moved.</source>
        <translation>Файл удалён или перемещён.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Загрузить файл</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Сохранить заново</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Отбросить изменения</translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigPage</name>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Другие действия</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>Форма не может внести здесь это изменение. Внесите его в тексте.</translation>
    </message>
    <message>
        <source>New from template…</source>
        <translation>Создать из шаблона…</translation>
    </message>
    <message>
        <source>Open on a host…</source>
        <translation>Открыть на хосте…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Отправка</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Конфиг</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Drop a training.yaml here</source>
        <translation>Перетащите сюда training.yaml</translation>
    </message>
    <message>
        <source>Signalbox checks it as you type, and keeps your comments. A Batch AI job.json works too.</source>
        <translation>Signalbox проверяет его по мере ввода и сохраняет ваши комментарии. Подойдёт и job.json из Batch AI.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Reloaded from disk. Undo brings back the earlier text.</source>
        <translation>Файл перечитан с диска. «Отменить» вернёт прежний текст.</translation>
    </message>
    <message>
        <source>Launch…</source>
        <translation>Запустить…</translation>
    </message>
    <message>
        <source>&amp;Launch…</source>
        <translation>Зап&amp;устить…</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the name of a tab</comment>
        <translation>Запуск задачи</translation>
    </message>
</context>
<context>
    <name>signalbox::DataDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>signalbox::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Д&amp;анные</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Датасеты</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Кэши</translation>
    </message>
    <message>
        <source>S3 storage</source>
        <translation>Хранилища S3</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Добавить датасет…</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Добавить хранилище…</translation>
    </message>
</context>
<context>
    <name>signalbox::DataRows</name>
    <message>
        <source>Staging of %1</source>
        <translation>Доставка %1</translation>
    </message>
    <message>
        <source>Not registered, so the job gets its id but no folder.</source>
        <translation>Не зарегистрирован: задача получит ID, но не папку.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetDialog</name>
    <message>
        <source>Add a dataset</source>
        <translation>Новый датасет</translation>
    </message>
    <message>
        <source>Edit a dataset</source>
        <translation>Изменение датасета</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>As under “datasets” in a training.yaml</source>
        <translation>Как в разделе «datasets» файла training.yaml</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Расположение</translation>
    </message>
    <message>
        <source>A folder, host:folder or s3://bucket/prefix</source>
        <translation>Папка, host:folder или s3://bucket/prefix</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>The dataset’s folder</source>
        <translation>Папка датасета</translation>
    </message>
    <message>
        <source>How it reaches a job</source>
        <translation>Способ доставки</translation>
    </message>
    <message>
        <source>The most that a tiered job keeps on disk</source>
        <translation>Лимит кэша при подгрузке по требованию</translation>
    </message>
</context>
<context>
    <name>signalbox::DatasetPanel</name>
    <message>
        <source>Datasets</source>
        <translation>Датасеты</translation>
    </message>
    <message>
        <source>&amp;Add a dataset…</source>
        <translation>&amp;Добавить датасет…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>&amp;Move to a bucket…</source>
        <translation>&amp;Перенести в бакет…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>&amp;Copy to the host now</source>
        <translation>С&amp;копировать на хост</translation>
    </message>
    <message>
        <source>&amp;Keep the copy in step</source>
        <translation>&amp;Синхронизировать копию</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Остановить</translation>
    </message>
    <message>
        <source>For jobs on</source>
        <translation>Для задач на хосте</translation>
    </message>
    <message>
        <source>Keep the copy in step</source>
        <translation>Синхронизировать копию</translation>
    </message>
    <message>
        <source>While Signalbox is open and connected, what changes is copied to the host.</source>
        <translation>Пока Signalbox открыт и подключён, изменения копируются на хост.</translation>
    </message>
    <message>
        <source>Forget the dataset %1? Its files and its copies on hosts stay.</source>
        <translation>Убрать датасет %1 из списка? Его файлы и копии на хостах останутся.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Подождите…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>Датасетов пока нет</translation>
    </message>
    <message>
        <source>Tell Signalbox where the ids in a training.yaml lie, and it brings them to each job.</source>
        <translation>Укажите, где лежат датасеты из training.yaml, и Signalbox доставит их каждой задаче.</translation>
    </message>
    <message>
        <source>Add a dataset…</source>
        <translation>Добавить датасет…</translation>
    </message>
    <message>
        <source>The datasets cannot be read</source>
        <translation>Не удаётся прочитать датасеты</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Рекомендуется</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Расположение</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Доставка</translation>
    </message>
    <message>
        <source>In step on</source>
        <translation>Синхронизируется на</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Move to a bucket…</source>
        <translation>Перенести в бакет…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Copy to the host now</source>
        <translation>Скопировать на хост</translation>
    </message>
    <message>
        <source>Remove dataset</source>
        <translation>Удалить датасет</translation>
    </message>
</context>
<context>
    <name>signalbox::Datasets</name>
    <message>
        <source>%1 is in the bucket, and %2 were freed.</source>
        <translation>Датасет %1 перенесён в бакет, освобождено %2.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>It is being copied. Try again when that has ended.</source>
        <translation>Сейчас он копируется. Повторите, когда копирование закончится.</translation>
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
    <name>signalbox::Energy</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 и ещё %Ln</numerusform>
            <numerusform>%1 и ещё %Ln</numerusform>
            <numerusform>%1 и ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, with no power data (%1): %2</source>
        <translation>Не показаны, нет данных о мощности (%1): %2</translation>
    </message>
</context>
<context>
    <name>signalbox::EntryTable</name>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Add an alias</source>
        <translation>Алиас</translation>
    </message>
    <message>
        <source>Add an id</source>
        <translation>Новый ID</translation>
    </message>
    <message>
        <source>Add a path or a glob</source>
        <translation>Новый путь или маска</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Новая опция</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>Further rows are shown only in the text.</source>
        <translation>Остальные строки видны только в тексте.</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>напр. %1</translation>
    </message>
</context>
<context>
    <name>signalbox::FieldPicker</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>There are more. Search for them.</source>
        <translation>Показано не всё. Воспользуйтесь поиском.</translation>
    </message>
</context>
<context>
    <name>signalbox::FigureDialog</name>
    <message>
        <source>Save a figure</source>
        <translation>Сохранение рисунка</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Миллиметры</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>Подпись оси X</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Подпись оси Y</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Give the width and height as numbers.</source>
        <translation>Укажите ширину и высоту числами.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 пикс.</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size.</source>
        <translation>Линии и текст чёткие при любом размере.</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>Вторая ось</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись рисунка</translation>
    </message>
</context>
<context>
    <name>signalbox::FileBrowser</name>
    <message>
        <source>Download into a folder</source>
        <translation>Скачать в папку</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>New folder…</source>
        <translation>Новая папка…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>Отправить…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Скачать…</translation>
    </message>
    <message>
        <source>It has no folder to show.</source>
        <translation>У задачи нет папки, которую можно показать.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are shown.</source>
        <translation>Показаны первые %L1 из %L2.</translation>
    </message>
    <message>
        <source>This folder is empty. Drop files here to upload them.</source>
        <translation>Папка пуста. Перетащите сюда файлы, чтобы отправить их.</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>Перетащите сюда файлы, чтобы отправить их.</translation>
    </message>
    <message>
        <source>Upload files</source>
        <translation>Отправить файлы</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>A folder’s name cannot be empty or hold a slash.</source>
        <translation>Имя папки не может быть пустым или содержать косую черту.</translation>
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
    <message>
        <source>Open on a &amp;host…</source>
        <translation>Открыть на &amp;хосте…</translation>
    </message>
</context>
<context>
    <name>signalbox::FilterField</name>
    <message>
        <source>Filter runs</source>
        <translation>Фильтр запусков</translation>
    </message>
    <message>
        <source>Filter runs: %1</source>
        <translation>Фильтр: %1</translation>
    </message>
    <message>
        <source>Part of a name, a regular expression, or conditions such as “%1”. Ctrl+Space completes.</source>
        <translation>Часть имени, регулярное выражение или условия, например «%1». Ctrl+Пробел&#xa0;— автодополнение.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Дополнить</translation>
    </message>
    <message>
        <source>Character %L1: %2</source>
        <translation>Символ %L1: %2</translation>
    </message>
</context>
<context>
    <name>signalbox::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln совпадение</numerusform>
            <numerusform>%Ln совпадения</numerusform>
            <numerusform>%Ln совпадений</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>signalbox::FolderBrowser</name>
    <message>
        <source>Folders</source>
        <translation>Папки</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Домашняя папка</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Logs below</source>
        <translation>Логи внутри</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Логи</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Убрать из избранного</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Добавить в избранное</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>Открыть эту папку</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Открыть «%1»</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>This folder holds logs.</source>
        <translation>В этой папке есть логи.</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>Поиск логов…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) with logs.</source>
        <translation>
            <numerusform>%Ln папка с логами.</numerusform>
            <numerusform>%Ln папки с логами.</numerusform>
            <numerusform>%Ln папок с логами.</numerusform>
        </translation>
    </message>
    <message>
        <source>No logs were seen in the first levels.</source>
        <translation>На первых уровнях логов не найдено.</translation>
    </message>
</context>
<context>
    <name>signalbox::FormPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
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
        <translation>Модель</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Кем занят</translation>
    </message>
    <message>
        <source>Neither nvidia-smi nor rocm-smi is there.</source>
        <translation>Нет ни nvidia-smi, ни rocm-smi.</translation>
    </message>
</context>
<context>
    <name>signalbox::GroupLegend</name>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Differences from %1</source>
        <translation>Разница с %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Бейзлайн: %1</translation>
    </message>
    <message>
        <source>The baseline is not open.</source>
        <translation>Бейзлайн не открыт.</translation>
    </message>
    <message>
        <source>No shown run falls into a group.</source>
        <translation>Ни один показанный запуск не попал в группу.</translation>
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
    <name>signalbox::GroupMenu</name>
    <message>
        <source>&amp;Group runs</source>
        <translation>Группировать &amp;запуски</translation>
    </message>
    <message>
        <source>&amp;No groups</source>
        <translation>&amp;Без групп</translation>
    </message>
    <message>
        <source>By name, without the &amp;seed</source>
        <translation>По &amp;имени без сида</translation>
    </message>
    <message>
        <source>By a &amp;pattern…</source>
        <translation>По &amp;шаблону…</translation>
    </message>
    <message>
        <source>By another &amp;hyperparameter…</source>
        <translation>По другому &amp;гиперпараметру…</translation>
    </message>
    <message>
        <source>Group runs by a hyperparameter</source>
        <translation>Группировка по гиперпараметру</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группировать</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>&amp;Среднее</translation>
    </message>
    <message>
        <source>M&amp;edian</source>
        <translation>&amp;Медиана</translation>
    </message>
    <message>
        <source>Band of one standard &amp;deviation</source>
        <translation>Полоса: стандартное &amp;отклонение</translation>
    </message>
    <message>
        <source>Band from &amp;lowest to highest</source>
        <translation>Полоса: от минимума &amp;до максимума</translation>
    </message>
    <message>
        <source>No &amp;band</source>
        <translation>Без &amp;полосы</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Группы: %1</translation>
    </message>
    <message>
        <source>Group: Name</source>
        <translation>Группы: имя</translation>
    </message>
    <message>
        <source>Group: Pattern</source>
        <translation>Группы: шаблон</translation>
    </message>
    <message>
        <source>Group: None</source>
        <translation>Группы: нет</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>По %1</translation>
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
        <translation>Обновляется · %1 назад</translation>
    </message>
    <message>
        <source>Watching · last written %1 ago</source>
        <translation>Слежение · запись %1 назад</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Подключение к %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Не в сети</translation>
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
        <translation>Развернуть и вернуть</translation>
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
        <translation>Щелчок по цвету или пробел</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>Показать только этот</translation>
    </message>
    <message>
        <source>Ctrl+click its colour</source>
        <translation>Ctrl+щелчок по цвету</translation>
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
        <source>Ma&amp;nual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>Копировать &amp;диагностику</translation>
    </message>
    <message>
        <source>The report is on the clipboard. It has no names, paths or secrets.</source>
        <translation>Отчёт скопирован. В нём нет имён, путей и секретов.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Find the highest or lowest point</source>
        <translation>Найти самую высокую или низкую точку</translation>
    </message>
    <message>
        <source>Ctrl+↑ and Ctrl+↓</source>
        <translation>Ctrl+↑ и Ctrl+↓</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Перейти на страницу</translation>
    </message>
    <message>
        <source>Leave the text of a training.yaml</source>
        <translation>Выйти из текста training.yaml</translation>
    </message>
    <message>
        <source>Ctrl+Tab, since Tab indents</source>
        <translation>Ctrl+Tab, так как Tab делает отступ</translation>
    </message>
</context>
<context>
    <name>signalbox::HostChoice</name>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
</context>
<context>
    <name>signalbox::HostDetails</name>
    <message>
        <source>More for this host</source>
        <translation>Другие действия с хостом</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1 через %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не подключён</translation>
    </message>
    <message>
        <source>Connect to see its GPUs and its folders.</source>
        <translation>Подключитесь, чтобы увидеть его GPU и папки.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Убрать из избранного</translation>
    </message>
    <message>
        <source>Signalbox does not try again by itself.</source>
        <translation>Signalbox не повторяет попытку сам.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Ожидание хоста</translation>
    </message>
    <message>
        <source>Signalbox keeps trying, and connects as soon as it answers.</source>
        <translation>Signalbox повторяет попытки и подключится, как только хост ответит.</translation>
    </message>
</context>
<context>
    <name>signalbox::HostEditor</name>
    <message>
        <source>Edit host</source>
        <translation>Изменение хоста</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Новый хост</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>user@host, user@host:port, or an alias from ssh_config</source>
        <translation>user@host, user@host:port или алиас из ssh_config</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Файл ключа</translation>
    </message>
    <message>
        <source>Optional: ssh-agent and your usual keys are tried</source>
        <translation>Необязательно: пробуются ssh-agent и обычные ключи</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jump-хост</translation>
    </message>
    <message>
        <source>Optional: ssh_config’s ProxyJump applies</source>
        <translation>Необязательно: действует ProxyJump из ssh_config</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Рабочая папка</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Общая папка</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>Сохранить и проверить</translation>
    </message>
    <message>
        <source>Choose a key file…</source>
        <translation>Выбрать файл ключа…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Built in (libssh2)</source>
        <translation>Встроенный (libssh2)</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Транспорт</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Optional: host[:port], to read the whole node’s power over LAN</source>
        <translation>Необязательно: host[:port], чтобы читать мощность всего узла по сети</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>Пользователь BMC</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Планировщик</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Container runtime</source>
        <translation>Среда контейнеров</translation>
    </message>
    <message>
        <source>Optional: a folder that all its nodes see</source>
        <translation>Необязательно: папка, которую видят все узлы</translation>
    </message>
    <message>
        <source>Set-up lines, run before each job</source>
        <translation>Команды подготовки перед каждой задачей</translation>
    </message>
    <message>
        <source>Optional: names such as HF_TOKEN. A launch asks for their values.</source>
        <translation>Необязательно: имена вроде HF_TOKEN. Значения — при запуске.</translation>
    </message>
    <message>
        <source>Secret variables</source>
        <translation>Секретные переменные</translation>
    </message>
    <message>
        <source>Forget their stored values</source>
        <translation>Забыть сохранённые значения</translation>
    </message>
    <message>
        <source>The next launch asks for them.</source>
        <translation>Они будут запрошены при следующем запуске задачи.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Регион</translation>
    </message>
    <message>
        <source>Optional: a label that groups hosts, such as eu-west</source>
        <translation>Необязательно: метка для группировки хостов, например eu-west</translation>
    </message>
    <message>
        <source>Cost and scaling</source>
        <translation>Стоимость и масштабирование</translation>
    </message>
    <message>
        <source>Hourly price of one node</source>
        <translation>Цена одного узла в час</translation>
    </message>
    <message>
        <source>Optional: such as 2.50 USD</source>
        <translation>Необязательно: например, 2.50 USD</translation>
    </message>
    <message>
        <source>Start command</source>
        <translation>Команда включения</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances start gpu1</source>
        <translation>Необязательно: например, gcloud compute instances start gpu1</translation>
    </message>
    <message>
        <source>Stop command</source>
        <translation>Команда выключения</translation>
    </message>
    <message>
        <source>Optional: such as gcloud compute instances stop gpu1</source>
        <translation>Необязательно: например, gcloud compute instances stop gpu1</translation>
    </message>
    <message>
        <source>The commands are for a single cloud machine, and run on this computer. They are saved as typed, so put no secret in them.</source>
        <translation>Команды предназначены для одной облачной машины и выполняются на этом компьютере. Они сохраняются как есть, поэтому не пишите в них секретов.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
</context>
<context>
    <name>signalbox::HostFileDialog</name>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save on a host</source>
        <translation>Сохранить на хосте</translation>
    </message>
    <message>
        <source>Open on a host</source>
        <translation>Открыть на хосте</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Имя файла</translation>
    </message>
    <message>
        <source>Add a host on the Hosts page first.</source>
        <translation>Сначала добавьте хост на странице «Хосты».</translation>
    </message>
    <message>
        <source>Choose a host</source>
        <translation>Выберите хост</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>A file with this name exists already.</source>
        <translation>Файл с таким именем уже есть.</translation>
    </message>
</context>
<context>
    <name>signalbox::HostList</name>
    <message>
        <source>Hosts</source>
        <translation>Хосты</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>Сбой на шаге: %1</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Нажмите, чтобы подключиться</translation>
    </message>
</context>
<context>
    <name>signalbox::HostsPage</name>
    <message>
        <source>Hosts</source>
        <translation>Хосты</translation>
    </message>
    <message>
        <source>H&amp;osts</source>
        <translation>&amp;Хосты</translation>
    </message>
    <message>
        <source>Add your GPU boxes and clusters</source>
        <translation>Добавьте GPU-серверы и кластеры</translation>
    </message>
    <message>
        <source>If ssh reaches a host, Signalbox can follow its logs. Nothing is installed there.</source>
        <translation>Если хост доступен по ssh, Signalbox может следить за его логами. Устанавливать там ничего не нужно.</translation>
    </message>
    <message>
        <source>Add host…</source>
        <translation>Добавить хост…</translation>
    </message>
    <message>
        <source>&amp;Add host…</source>
        <translation>&amp;Добавить хост…</translation>
    </message>
    <message>
        <source>&amp;Import from ssh_config</source>
        <translation>&amp;Импорт из ssh_config</translation>
    </message>
    <message>
        <source>&amp;Open an address</source>
        <translation>&amp;Открыть адрес</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>П&amp;роверить</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>Ду&amp;блировать…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Open host:path or ssh://…</source>
        <translation>Открыть host:path или ssh://…</translation>
    </message>
    <message>
        <source>Cache: %1</source>
        <translation>Кэш: %1</translation>
    </message>
    <message>
        <source>Limit or clear the cache</source>
        <translation>Ограничить или очистить кэш</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Подключиться</translation>
    </message>
    <message>
        <source>Dis&amp;connect</source>
        <translation>О&amp;тключиться</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Изм&amp;енить…</translation>
    </message>
    <message>
        <source>Sav&amp;e as a profile…</source>
        <translation>&amp;Сохранить как профиль…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>Импортирован %Ln хост.</numerusform>
            <numerusform>Импортировано %Ln хоста.</numerusform>
            <numerusform>Импортировано %Ln хостов.</numerusform>
        </translation>
    </message>
    <message>
        <source>ssh_config names no further hosts.</source>
        <translation>Других хостов в ssh_config нет.</translation>
    </message>
    <message>
        <source>Remove host</source>
        <translation>Удаление хоста</translation>
    </message>
    <message>
        <source>Remove %1 with its favourites? Its open locations are closed. Nothing on the host changes.</source>
        <translation>Удалить %1 вместе с избранным? Его открытые источники закроются. На хосте ничего не изменится.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>&amp;Записать мощность…</translation>
    </message>
    <message>
        <source>New instance…</source>
        <translation>Новый инстанс…</translation>
    </message>
    <message>
        <source>Stop &amp;connecting</source>
        <translation>Прекра&amp;тить попытки</translation>
    </message>
</context>
<context>
    <name>signalbox::JobDetails</name>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>More for this job</source>
        <translation>Другие действия с задачей</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Общая папка</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Slurm id</source>
        <translation>ID в Slurm</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Отправлена</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Код завершения</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Конфиг</translation>
    </message>
    <message>
        <source>Git commit</source>
        <translation>Коммит Git</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, с изменениями</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>Последние строки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>Выбрана %Ln задача</numerusform>
            <numerusform>Выбраны %Ln задачи</numerusform>
            <numerusform>Выбрано %Ln задач</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobMenu</name>
    <message>
        <source>&amp;Jobs</source>
        <translation>За&amp;дачи</translation>
    </message>
    <message>
        <source>Show c&amp;harts</source>
        <translation>Показать &amp;графики</translation>
    </message>
    <message>
        <source>&amp;Find in the output…</source>
        <translation>&amp;Найти в выводе…</translation>
    </message>
    <message>
        <source>&amp;Download results…</source>
        <translation>&amp;Скачать результаты…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Возобновить</translation>
    </message>
    <message>
        <source>Re&amp;launch</source>
        <translation>&amp;Запустить заново</translation>
    </message>
    <message>
        <source>Cl&amp;one its config</source>
        <translation>&amp;Клонировать конфиг</translation>
    </message>
    <message>
        <source>&amp;Cancel job…</source>
        <translation>&amp;Отменить задачу…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>&amp;Shared folder</source>
        <translation>Общая &amp;папка</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Shared folder of %1</source>
        <translation>Общая папка хоста %1</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Выполнить снова</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)</source>
        <translation>
            <numerusform>Отменить %Ln задачу</numerusform>
            <numerusform>Отменить %Ln задачи</numerusform>
            <numerusform>Отменить %Ln задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln job(s) again?</source>
        <translation>
            <numerusform>Выполнить %Ln задачу ещё раз?</numerusform>
            <numerusform>Выполнить %Ln задачи ещё раз?</numerusform>
            <numerusform>Выполнить %Ln задач ещё раз?</numerusform>
        </translation>
    </message>
    <message>
        <source>A job that has succeeded may write over its results. Relaunch leaves them alone.</source>
        <translation>Успешно завершённая задача может перезаписать свои результаты. «Запустить заново» их не затрагивает.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)?</source>
        <translation>
            <numerusform>Отменить %Ln задачу?</numerusform>
            <numerusform>Отменить %Ln задачи?</numerusform>
            <numerusform>Отменить %Ln задач?</numerusform>
        </translation>
    </message>
    <message>
        <source>What has been written so far stays.</source>
        <translation>Всё, что уже записано, сохранится.</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln job(s)?</source>
        <translation>
            <numerusform>Удалить %Ln задачу?</numerusform>
            <numerusform>Удалить %Ln задачи?</numerusform>
            <numerusform>Удалить %Ln задач?</numerusform>
        </translation>
    </message>
    <message>
        <source>The results on the host are deleted too. This cannot be undone.</source>
        <translation>Результаты на хосте тоже будут удалены. Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Do not cancel</source>
        <translation>Не отменять</translation>
    </message>
</context>
<context>
    <name>signalbox::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Latest metric</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Подождите…</translation>
    </message>
    <message>
        <source>Other Slurm jobs</source>
        <translation>Другие задачи Slurm</translation>
    </message>
    <message>
        <source>Linked runs</source>
        <translation>Связанные запуски</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Локально</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln задача</numerusform>
            <numerusform>%Ln задачи</numerusform>
            <numerusform>%Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Отменяется</translation>
    </message>
    <message>
        <source>No job matches the search.</source>
        <translation>Подходящих задач нет.</translation>
    </message>
</context>
<context>
    <name>signalbox::JobsPage</name>
    <message>
        <source>Jobs</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Search jobs</source>
        <translation>Поиск задач</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Задач пока нет</translation>
    </message>
    <message>
        <source>Launch a training.yaml on this computer, a GPU box or a Slurm cluster, and watch it here.</source>
        <translation>Запустите training.yaml на этом компьютере, GPU-сервере или кластере Slurm и следите за задачей здесь.</translation>
    </message>
    <message>
        <source>New job…</source>
        <translation>Новая задача…</translation>
    </message>
    <message>
        <source>Jobs on hosts that are not connected may be missing: %1</source>
        <translation>Задач с неподключённых хостов может не быть в списке: %1</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
</context>
<context>
    <name>signalbox::KeyForm</name>
    <message>
        <source>e.g. %1</source>
        <translation>напр. %1</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>priority</comment>
        <translation>Низкий</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>priority</comment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>High</source>
        <comment>priority</comment>
        <translation>Высокий</translation>
    </message>
</context>
<context>
    <name>signalbox::LaunchPanel</name>
    <message>
        <source>Reset to the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Что будет выполнено</translation>
    </message>
    <message>
        <source>Run without the image</source>
        <translation>Выполнить без образа</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The form cannot make this change here. Make it in the text.</source>
        <translation>Форма не может внести здесь это изменение. Внесите его в тексте.</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Где выполнять</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не подключён</translation>
    </message>
    <message>
        <source>Fewer variables</source>
        <translation>Меньше переменных</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>Все переменные</translation>
    </message>
    <message numerus="yes">
        <source>Launch %Ln job(s)</source>
        <translation>
            <numerusform>Запустить %Ln задачу</numerusform>
            <numerusform>Запустить %Ln задачи</numerusform>
            <numerusform>Запустить %Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запустить</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Чтобы запустить, исправьте %Ln ошибку.</numerusform>
            <numerusform>Чтобы запустить, исправьте %Ln ошибки.</numerusform>
            <numerusform>Чтобы запустить, исправьте %Ln ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file names the host “%1”, which has no profile. Choose one.</source>
        <translation>В файле указан хост «%1», для которого нет профиля. Выберите хост.</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Меньше настроек</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Больше настроек</translation>
    </message>
    <message>
        <source>These settings apply to the launch. The file stays as it is.</source>
        <translation>Эти настройки действуют только при запуске. Файл не меняется.</translation>
    </message>
    <message>
        <source>Uploading %1 of %2</source>
        <translation>Отправлено %1 из %2</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>Edit host</source>
        <translation>Изменить хост</translation>
    </message>
    <message>
        <source>Add host</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>of a launch</comment>
        <translation>План</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Показать план</translation>
    </message>
    <message>
        <source>Use Slurm</source>
        <translation>Использовать Slurm</translation>
    </message>
    <message>
        <source>Click to connect</source>
        <translation>Нажмите, чтобы подключиться</translation>
    </message>
</context>
<context>
    <name>signalbox::LayoutActions</name>
    <message>
        <source>Over&amp;laid tags</source>
        <translation>Наложенные &amp;теги</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Бейзлайн</translation>
    </message>
    <message>
        <source>&amp;Overlay a tag…</source>
        <translation>&amp;Наложить тег…</translation>
    </message>
    <message>
        <source>Axis &amp;ranges…</source>
        <translation>Границы &amp;осей…</translation>
    </message>
    <message>
        <source>&amp;Pin the selected run</source>
        <translation>&amp;Закрепить выбранный запуск</translation>
    </message>
    <message>
        <source>Draw &amp;differences from the baseline</source>
        <translation>Показывать &amp;разницу с бейзлайном</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Открепить</translation>
    </message>
    <message>
        <source>&amp;Choose a run…</source>
        <translation>&amp;Выбрать запуск…</translation>
    </message>
    <message>
        <source>Overlay a tag on %1</source>
        <translation>Наложить тег на %1</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Наложить</translation>
    </message>
    <message>
        <source>On a &amp;second axis</source>
        <translation>На &amp;второй оси</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>Убрать &amp;все</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>Выбор бейзлайна</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
</context>
<context>
    <name>signalbox::LinkBanner</name>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 не отвечает.</translation>
    </message>
    <message>
        <source>Its charts are from %1 ago.</source>
        <translation>Его графики обновлялись %1 назад.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Переподключение…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Повторить сейчас</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>Хост %1 отключён.</translation>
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
        <source>Hosts</source>
        <translation>Хосты</translation>
    </message>
    <message>
        <source>Record &amp;power…</source>
        <translation>&amp;Записать мощность…</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Конфиг</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>A file in a bucket cannot be edited.</source>
        <translation>Файл в бакете нельзя редактировать.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>Go to &amp;page</source>
        <translation>Перейти &amp;на страницу</translation>
    </message>
</context>
<context>
    <name>signalbox::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Найти на странице</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Reference, in English</source>
        <translation>Справочник (англ.)</translation>
    </message>
</context>
<context>
    <name>signalbox::MetricsPage</name>
    <message>
        <source>&amp;Search tags</source>
        <translation>По&amp;иск тегов</translation>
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
    <message>
        <source>This host cannot be reached</source>
        <translation>Хост недоступен</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>This bucket cannot be reached</source>
        <translation>Этот бакет недоступен</translation>
    </message>
    <message>
        <source>Use a tag as the x axis</source>
        <translation>Тег в качестве оси X</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Все запуски в архиве</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Их логи не тронуты.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Показать архивные</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Запуски не найдены</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>Ни один запуск не проходит фильтр.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Очистить фильтр</translation>
    </message>
    <message>
        <source>Every run in the list is hidden.</source>
        <translation>Все запуски в списке скрыты.</translation>
    </message>
</context>
<context>
    <name>signalbox::MoveDialog</name>
    <message>
        <source>Move to a bucket</source>
        <translation>Перенести в бакет</translation>
    </message>
    <message>
        <source>Move and delete the folder</source>
        <translation>Перенести и удалить папку</translation>
    </message>
    <message>
        <source>%1 is uploaded and read back. Only if every file matches is the folder deleted. Jobs go on using the id %2.</source>
        <translation>Папка %1 отправляется и читается обратно. Она удаляется, только если совпали все файлы. Задачи по-прежнему используют ID %2.</translation>
    </message>
    <message>
        <source>An empty place in a bucket</source>
        <translation>Пустое место в бакете</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
</context>
<context>
    <name>signalbox::NamePicker</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message numerus="yes">
        <source>Search to see %Ln more.</source>
        <translation>
            <numerusform>Ещё %Ln&#xa0;— через поиск.</numerusform>
            <numerusform>Ещё %Ln&#xa0;— через поиск.</numerusform>
            <numerusform>Ещё %Ln&#xa0;— через поиск.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NewsBanner</name>
    <message>
        <source>Show the list</source>
        <translation>Показать список</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln с ошибкой</numerusform>
            <numerusform>%Ln с ошибкой</numerusform>
            <numerusform>%Ln с ошибкой</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diverged</source>
        <translation>
            <numerusform>%Ln разошёлся</numerusform>
            <numerusform>%Ln разошлись</numerusform>
            <numerusform>%Ln разошлись</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stalled</source>
        <translation>
            <numerusform>%Ln завис</numerusform>
            <numerusform>%Ln зависли</numerusform>
            <numerusform>%Ln зависли</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new best(s)</source>
        <translation>
            <numerusform>%Ln новый рекорд</numerusform>
            <numerusform>%Ln новых рекорда</numerusform>
            <numerusform>%Ln новых рекордов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln завершён</numerusform>
            <numerusform>%Ln завершены</numerusform>
            <numerusform>%Ln завершены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stopped</source>
        <translation>
            <numerusform>%Ln остановлен</numerusform>
            <numerusform>%Ln остановлены</numerusform>
            <numerusform>%Ln остановлены</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you left: %1</source>
        <translation>Пока вас не было: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended</source>
        <translation>
            <numerusform>Завершилась %Ln задача</numerusform>
            <numerusform>Завершились %Ln задачи</numerusform>
            <numerusform>Завершилось %Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has succeeded</source>
        <translation>Задача %1 выполнена</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>Задача %1 отменена</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>Задача %1 завершилась с ошибкой</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new alert(s)</source>
        <translation>
            <numerusform>%Ln новое оповещение</numerusform>
            <numerusform>%Ln новых оповещения</numerusform>
            <numerusform>%Ln новых оповещений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::OutputView</name>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Place in the output</source>
        <translation>Место в выводе</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Задача ничего не вывела.</translation>
    </message>
    <message>
        <source>It has printed nothing yet.</source>
        <translation>Задача пока ничего не вывела.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
</context>
<context>
    <name>signalbox::ParameterRows</name>
    <message>
        <source>Add a parameter</source>
        <translation>Добавить параметр</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>Убрать этот параметр</translation>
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
    <message>
        <source>%1 was not logged around these steps</source>
        <translation>Рядом с этими шагами нет значений %1</translation>
    </message>
    <message>
        <source>No points in this range</source>
        <translation>В этом диапазоне нет точек</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerCharts</name>
    <message>
        <source>Power (W)</source>
        <translation>Мощность (Вт)</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Весь запуск</translation>
    </message>
    <message>
        <source>Overlay runs</source>
        <translation>Наложить запуски</translation>
    </message>
    <message>
        <source>The figures are for the selected span.</source>
        <translation>Значения относятся к выбранному отрезку.</translation>
    </message>
    <message>
        <source>Drag across a chart to select a span.</source>
        <translation>Выделите отрезок на графике мышью.</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>Каждый узел</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerPage</name>
    <message>
        <source>Sensor</source>
        <translation>Датчик</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Пик</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Per step</source>
        <translation>На шаг</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Датчики</translation>
    </message>
    <message>
        <source>The node contains its GPUs and CPUs, so they are never added.</source>
        <translation>Мощность узла уже включает GPU и CPU, поэтому они не суммируются.</translation>
    </message>
    <message>
        <source>Runs by energy</source>
        <translation>Запуски по энергии</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>No run with power data is shown</source>
        <translation>Запуски с данными о мощности скрыты</translation>
    </message>
    <message>
        <source>Show one in the run list.</source>
        <translation>Включите один из них в списке запусков.</translation>
    </message>
    <message>
        <source>No power data yet</source>
        <translation>Данных о мощности пока нет</translation>
    </message>
    <message>
        <source>Record the watts of a node and its GPUs into a run’s folder, to see what the run costs.</source>
        <translation>Записывайте мощность узла и его GPU в папку запуска, чтобы узнать, во что он обходится.</translation>
    </message>
    <message>
        <source>Record power…</source>
        <translation>Записать мощность…</translation>
    </message>
    <message>
        <source>↳ marks a part of the recording above it</source>
        <translation>↳&#xa0;— часть записи, указанной выше</translation>
    </message>
    <message>
        <source>the selected span</source>
        <translation>выбранный отрезок</translation>
    </message>
    <message>
        <source>whole runs</source>
        <translation>запуски целиком</translation>
    </message>
    <message>
        <source>%1 has no power data. Showing “%2” instead.</source>
        <translation>У %1 нет данных о мощности, поэтому показан «%2».</translation>
    </message>
    <message>
        <source>The filter leaves out runs that have some.</source>
        <translation>Запуски с такими данными не проходят фильтр.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Очистить фильтр</translation>
    </message>
</context>
<context>
    <name>signalbox::PowerSummary</name>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>%1 · no reading</source>
        <translation>%1 · нет показаний</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Средняя мощность</translation>
    </message>
    <message>
        <source>Energy · %1</source>
        <translation>Энергия · %1</translation>
    </message>
    <message>
        <source>%1 coverage</source>
        <translation>Покрытие %1</translation>
    </message>
    <message>
        <source>Per step · %1</source>
        <translation>На шаг · %1</translation>
    </message>
    <message>
        <source>No steps in this time</source>
        <translation>За это время шагов нет</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>Шаги %L1–%L2</translation>
    </message>
    <message>
        <source>Cost · %1</source>
        <translation>Стоимость · %1</translation>
    </message>
    <message>
        <source>%1 of CO₂e</source>
        <translation>%1 CO₂e</translation>
    </message>
    <message>
        <source>Not recorded for this run</source>
        <translation>Для этого запуска не записано</translation>
    </message>
    <message>
        <source>%1 and %2 per kWh</source>
        <translation>%1 и %2 за кВт·ч</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln узел</numerusform>
            <numerusform>%Ln узла</numerusform>
            <numerusform>%Ln узлов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
</context>
<context>
    <name>signalbox::QuestionDialog</name>
    <message>
        <source>Trust this host?</source>
        <translation>Доверять этому хосту?</translation>
    </message>
    <message>
        <source>Log in to %1</source>
        <translation>Вход на %1</translation>
    </message>
    <message>
        <source>Remember in the system’s keychain</source>
        <translation>Запомнить в системной связке ключей</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Доверять и подключиться</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Secret variable</source>
        <translation>Секретная переменная</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>Секретный ключ</translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln новое</numerusform>
            <numerusform>%Ln новых</numerusform>
            <numerusform>%Ln новых</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RangeDialog</name>
    <message>
        <source>Axis ranges of %1</source>
        <translation>Границы осей: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Y from</source>
        <translation>Y от</translation>
    </message>
    <message>
        <source>Y to</source>
        <translation>Y до</translation>
    </message>
    <message>
        <source>Second axis from</source>
        <translation>Вторая ось от</translation>
    </message>
    <message>
        <source>Second axis to</source>
        <translation>Вторая ось до</translation>
    </message>
    <message>
        <source>%1 (seconds)</source>
        <translation>%1 (с)</translation>
    </message>
    <message>
        <source>%1 (Wh)</source>
        <translation>%1 (Вт·ч)</translation>
    </message>
    <message>
        <source>X from</source>
        <translation>X от</translation>
    </message>
    <message>
        <source>X to</source>
        <translation>X до</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Write a time like 2026-03-31 14:30.</source>
        <translation>Укажите время в виде 2026-03-31 14:30.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1»&#xa0;— не число.</translation>
    </message>
    <message>
        <source>A log axis has no place for 0 or less.</source>
        <translation>На логарифмической оси значения должны быть больше 0.</translation>
    </message>
    <message>
        <source>An axis must end above its start.</source>
        <translation>Конец оси должен быть больше начала.</translation>
    </message>
    <message>
        <source>An empty field follows the data.</source>
        <translation>Пустое поле подстраивается под данные.</translation>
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
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Откл.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Размах</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запусков</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (бейзлайн)</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordDialog</name>
    <message>
        <source>Run the host’s IPMI tools with sudo -n</source>
        <translation>Запускать утилиты IPMI на хосте через sudo -n</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>Начать запись</translation>
    </message>
    <message>
        <source>Record power on this computer</source>
        <translation>Запись мощности на этом компьютере</translation>
    </message>
    <message>
        <source>Record power on %1</source>
        <translation>Запись мощности на %1</translation>
    </message>
    <message>
        <source>The run’s folder</source>
        <translation>Папка запуска</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>BMC over LAN (optional)</source>
        <translation>BMC по сети (необязательно)</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>Пользователь BMC</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>До остановки</translation>
    </message>
    <message>
        <source>Looking for sensors…</source>
        <translation>Поиск датчиков…</translation>
    </message>
    <message>
        <source>No source of power readings is usable.</source>
        <translation>Нет пригодного источника показаний мощности.</translation>
    </message>
    <message>
        <source>Name the run’s folder.</source>
        <translation>Укажите папку запуска.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>This folder is already being recorded. Stop that on the Power page first.</source>
        <translation>В эту папку уже идёт запись. Сначала остановите её на странице «Мощность».</translation>
    </message>
</context>
<context>
    <name>signalbox::RecordingList</name>
    <message>
        <source>until %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>до остановки</translation>
    </message>
    <message>
        <source>the BMC is read only while Signalbox is open</source>
        <translation>BMC опрашивается, только пока открыт Signalbox</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Идёт запись</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>this window is not reading its BMC</source>
        <translation>это окно не опрашивает его BMC</translation>
    </message>
</context>
<context>
    <name>signalbox::Recordings</name>
    <message>
        <source>The power recording may still be running.</source>
        <translation>Запись мощности, возможно, ещё идёт.</translation>
    </message>
</context>
<context>
    <name>signalbox::RulesDialog</name>
    <message>
        <source>Rises above</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Falls below</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>No new low for</source>
        <translation>Нет нового минимума</translation>
    </message>
    <message>
        <source>No new high for</source>
        <translation>Нет нового максимума</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>шагов</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Удалить это правило</translation>
    </message>
    <message>
        <source>Name the tag that the rule is about.</source>
        <translation>Укажите тег для правила.</translation>
    </message>
    <message>
        <source>Give a whole number of steps, 1 or more.</source>
        <translation>Укажите целое число шагов, не меньше 1.</translation>
    </message>
    <message>
        <source>Give a number, such as 0.5 or 1e-3.</source>
        <translation>Укажите число, например 0,5 или 1e-3.</translation>
    </message>
    <message>
        <source>Show alerts as desktop notifications</source>
        <translation>Показывать уведомления на рабочем столе</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>Alert rules</source>
        <translation>Правила оповещений</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Встроенные</translation>
    </message>
    <message>
        <source>A loss becomes NaN or infinite</source>
        <translation>Лосс стал NaN или бесконечным</translation>
    </message>
    <message>
        <source>A run falls silent</source>
        <translation>Запуск перестал писать логи</translation>
    </message>
    <message>
        <source>A job or a run fails</source>
        <translation>Задача или запуск завершились с ошибкой</translation>
    </message>
    <message>
        <source>A job’s GPU is idle for ten minutes</source>
        <translation>GPU задачи простаивает десять минут</translation>
    </message>
    <message>
        <source>A disk that a run writes to is nearly full</source>
        <translation>Диск, на который пишет запуск, почти заполнен</translation>
    </message>
    <message>
        <source>Your rules, for every run that has the tag</source>
        <translation>Ваши правила&#xa0;— для всех запусков с этим тегом</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>signalbox::RunDetails</name>
    <message>
        <source>Select a run to see how it stands, and to write a note on it.</source>
        <translation>Выберите запуск, чтобы увидеть его состояние и оставить заметку.</translation>
    </message>
    <message>
        <source>Kept on this computer, and never in the log folder</source>
        <translation>Хранится на этом компьютере, а не в папке с логами</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>A note has at most %L1 characters.</source>
        <translation>Заметка&#xa0;— не длиннее %L1 символов.</translation>
    </message>
</context>
<context>
    <name>signalbox::RunListModel</name>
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
        <source>Incomplete</source>
        <translation>Частично</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Не в сети</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Запуски</translation>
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
    <message>
        <source>&amp;Filter runs</source>
        <translation>&amp;Фильтр запусков</translation>
    </message>
</context>
<context>
    <name>signalbox::RunPlot</name>
    <message>
        <source>Scatter plot</source>
        <translation>Диаграмма рассеяния</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Параллельные координаты</translation>
    </message>
</context>
<context>
    <name>signalbox::RunSelection</name>
    <message>
        <source>%1 · power</source>
        <translation>%1 · мощность</translation>
    </message>
</context>
<context>
    <name>signalbox::RunStatusView</name>
    <message>
        <source>Show the job</source>
        <translation>Показать задачу</translation>
    </message>
    <message>
        <source>Last lines of output</source>
        <translation>Последние строки вывода</translation>
    </message>
    <message>
        <source>Last lines of %1</source>
        <translation>Последние строки %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableModel</name>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 назад</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>В архиве</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>В избранном</translation>
    </message>
    <message>
        <source>In a filter: %1</source>
        <translation>В фильтре: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::RunTableView</name>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Names of the runs</source>
        <translation>Имена запусков</translation>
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
    <name>signalbox::RunsPage</name>
    <message>
        <source>Show in the charts</source>
        <translation>Показать на графиках</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучшие</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Другие действия</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Конфиг</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Рассеяние</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Параллельные оси</translation>
    </message>
    <message>
        <source>Tab&amp;le</source>
        <translation>Та&amp;блица</translation>
    </message>
    <message>
        <source>Compare configs</source>
        <translation>Сравнить конфиги</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Диаграмма рассеяния</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Параллельные координаты</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 из %Ln запуска</numerusform>
            <numerusform>%L1 из %Ln запусков</numerusform>
            <numerusform>%L1 из %Ln запусков</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for logs</source>
        <translation>Поиск логов</translation>
    </message>
    <message>
        <source>Runs appear here as they are found.</source>
        <translation>Найденные запуски появятся здесь.</translation>
    </message>
    <message>
        <source>No runs to compare</source>
        <translation>Сравнивать пока нечего</translation>
    </message>
    <message>
        <source>Open a folder of logs to see its runs side by side.</source>
        <translation>Откройте папку с логами, чтобы сравнить её запуски.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Все запуски в архиве</translation>
    </message>
    <message>
        <source>Their logs are untouched.</source>
        <translation>Их логи не тронуты.</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Показать архивные</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Запуски не найдены</translation>
    </message>
    <message>
        <source>The filter leaves out every run.</source>
        <translation>Ни один запуск не проходит фильтр.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Очистить фильтр</translation>
    </message>
    <message>
        <source>X: %1</source>
        <translation>X: %1</translation>
    </message>
    <message>
        <source>Metric: %1</source>
        <translation>Метрика: %1</translation>
    </message>
</context>
<context>
    <name>signalbox::SensorPicker</name>
    <message>
        <source>The sensor for the whole node</source>
        <translation>Датчик всего узла</translation>
    </message>
    <message>
        <source>Which GPUs are the run’s?</source>
        <translation>Какие GPU использует запуск?</translation>
    </message>
    <message>
        <source>Also recorded</source>
        <translation>Также записывается</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Недоступно</translation>
    </message>
</context>
<context>
    <name>signalbox::SmallDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>signalbox::StorageBuckets</name>
    <message>
        <source>Buckets</source>
        <translation>Бакеты</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбран</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>Open as charts</source>
        <translation>Открыть графики</translation>
    </message>
    <message>
        <source>This profile serves the bucket’s s3:// addresses.</source>
        <translation>Адреса s3:// этого бакета открываются через этот профиль.</translation>
    </message>
    <message>
        <source>Signalbox never writes to the bucket.</source>
        <translation>Signalbox никогда не пишет в этот бакет.</translation>
    </message>
    <message>
        <source>Address to open</source>
        <translation>Какой адрес открыть</translation>
    </message>
    <message>
        <source>List buckets a&amp;gain</source>
        <translation>Обно&amp;вить список бакетов</translation>
    </message>
    <message>
        <source>New &amp;bucket…</source>
        <translation>&amp;Новый бакет…</translation>
    </message>
    <message>
        <source>Choose a bucket by its &amp;name…</source>
        <translation>В&amp;ыбрать бакет по имени…</translation>
    </message>
    <message>
        <source>Bucket is c&amp;hosen</source>
        <translation>Б&amp;акет выбран</translation>
    </message>
    <message>
        <source>Bucket is read-onl&amp;y</source>
        <translation>Бакет только для &amp;чтения</translation>
    </message>
    <message>
        <source>&amp;Open bucket as charts</source>
        <translation>Открыть &amp;графики бакета</translation>
    </message>
    <message>
        <source>New bucket…</source>
        <translation>Новый бакет…</translation>
    </message>
    <message>
        <source>More about buckets</source>
        <translation>Другие действия с бакетами</translation>
    </message>
    <message>
        <source>The bucket’s name</source>
        <translation>Имя бакета</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Listing buckets…</source>
        <translation>Получение списка бакетов…</translation>
    </message>
    <message>
        <source>This account has no buckets yet.</source>
        <translation>У этой учётной записи пока нет бакетов.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>There are no folders below it.</source>
        <translation>Внутри нет папок.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be opened by address.</source>
        <translation>
            <numerusform>Ещё %Ln можно открыть по адресу.</numerusform>
            <numerusform>Ещё %Ln можно открыть по адресу.</numerusform>
            <numerusform>Ещё %Ln можно открыть по адресу.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StorageEditor</name>
    <message>
        <source>Such as lab-minio</source>
        <translation>Например, lab-minio</translation>
    </message>
    <message>
        <source>https://HOST[:PORT], or empty for Amazon S3</source>
        <translation>https://HOST[:PORT] или пусто для Amazon S3</translation>
    </message>
    <message>
        <source>Empty to be asked for it</source>
        <translation>Если пусто, будет запрошен</translation>
    </message>
    <message>
        <source>Empty to leave it as it is</source>
        <translation>Оставьте пустым, чтобы не менять</translation>
    </message>
    <message>
        <source>Service credentials</source>
        <translation>Учётные данные машины</translation>
    </message>
    <message>
        <source>Save and list buckets</source>
        <translation>Сохранить и показать бакеты</translation>
    </message>
    <message>
        <source>New storage profile</source>
        <translation>Новый профиль хранилища</translation>
    </message>
    <message>
        <source>Edit storage profile</source>
        <translation>Изменение профиля хранилища</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Эндпоинт</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Регион</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Ключ доступа</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>ID ключа</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>Each machine uses the credentials that it already has: its AWS variables, ~/.aws/credentials, or the role of a cloud machine.</source>
        <translation>Каждая машина использует учётные данные, которые у неё уже есть: переменные AWS, ~/.aws/credentials или роль облачной машины.</translation>
    </message>
    <message>
        <source>The secret is kept in the system’s keychain, and never in a settings file.</source>
        <translation>Секрет хранится только в системной связке ключей, а не в файле настроек.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
</context>
<context>
    <name>signalbox::StoragePanel</name>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Не проверен</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bucket(s)</source>
        <translation>
            <numerusform>%Ln бакет</numerusform>
            <numerusform>%Ln бакета</numerusform>
            <numerusform>%Ln бакетов</numerusform>
        </translation>
    </message>
    <message>
        <source>Limited access</source>
        <translation>Доступ ограничен</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Нет доступа</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Storage profiles</source>
        <translation>Профили хранилищ</translation>
    </message>
    <message>
        <source>Add storage…</source>
        <translation>Добавить хранилище…</translation>
    </message>
    <message>
        <source>A&amp;dd storage…</source>
        <translation>Добавить &amp;хранилище…</translation>
    </message>
    <message>
        <source>Ed&amp;it storage profile…</source>
        <translation>И&amp;зменить профиль хранилища…</translation>
    </message>
    <message>
        <source>&amp;Forget the profile’s secret</source>
        <translation>Забыть сек&amp;рет профиля</translation>
    </message>
    <message>
        <source>Remove storage profi&amp;le…</source>
        <translation>Удалить про&amp;филь хранилища…</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>More about this profile</source>
        <translation>Другие действия с профилем</translation>
    </message>
    <message>
        <source>The storage profiles cannot be loaded</source>
        <translation>Не удаётся загрузить профили хранилищ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>No storage yet</source>
        <translation>Хранилищ пока нет</translation>
    </message>
    <message>
        <source>Add an S3 service to chart the logs in its buckets, and to keep datasets there.</source>
        <translation>Добавьте сервис S3, чтобы строить графики по логам из его бакетов и хранить там датасеты.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Эндпоинт</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Регион</translation>
    </message>
    <message>
        <source>Key id</source>
        <translation>ID ключа</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Those that each machine has</source>
        <translation>Те, что есть у каждой машины</translation>
    </message>
    <message>
        <source>Remove the storage profile %1?</source>
        <translation>Удалить профиль хранилища %1?</translation>
    </message>
    <message>
        <source>Its secret and its read-only marks are forgotten. Nothing in its buckets changes.</source>
        <translation>Его секрет и пометки «только чтение» будут забыты. В его бакетах ничего не изменится.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove storage profile</source>
        <translation>Удалить профиль хранилища</translation>
    </message>
</context>
<context>
    <name>signalbox::Storages</name>
    <message>
        <source>No keychain has taken the secret, so it is asked for again at the next start.</source>
        <translation>Секрет не удалось сохранить в связке ключей, поэтому после перезапуска он будет запрошен снова.</translation>
    </message>
    <message>
        <source>The secret of %1 is forgotten.</source>
        <translation>Секрет %1 забыт.</translation>
    </message>
    <message>
        <source>The bucket %1 was created.</source>
        <translation>Бакет %1 создан.</translation>
    </message>
</context>
<context>
    <name>signalbox::SuggestingField</name>
    <message>
        <source>Show suggestions</source>
        <translation>Показать варианты</translation>
    </message>
</context>
<context>
    <name>signalbox::TableActions</name>
    <message>
        <source>Keep the &amp;best</source>
        <translation>Оставить &amp;лучшие</translation>
    </message>
    <message>
        <source>S&amp;tar</source>
        <translation>В &amp;избранном</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>В &amp;архиве</translation>
    </message>
    <message>
        <source>Show archived runs</source>
        <translation>Показать архивные</translation>
    </message>
    <message>
        <source>Only what differs</source>
        <translation>Только отличия</translation>
    </message>
    <message>
        <source>Clone its config</source>
        <translation>Клонировать конфиг</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Write a &amp;note</source>
        <translation>&amp;Написать заметку</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
    <message>
        <source>Sort by…</source>
        <translation>Сортировать по…</translation>
    </message>
    <message>
        <source>By another metric…</source>
        <translation>По другой метрике…</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lowest %Ln</source>
        <translation>
            <numerusform>Оставить %Ln наименьший</numerusform>
            <numerusform>Оставить %Ln наименьших</numerusform>
            <numerusform>Оставить %Ln наименьших</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the highest %Ln</source>
        <translation>
            <numerusform>Оставить %Ln наибольший</numerusform>
            <numerusform>Оставить %Ln наибольших</numerusform>
            <numerusform>Оставить %Ln наибольших</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Скрыть этот столбец</translation>
    </message>
    <message numerus="yes">
        <source>Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.</source>
        <translation>
            <numerusform>%Ln запуск в архиве. Вернуть: Запуски ▸ Таблица ▸ Показать архивные.</numerusform>
            <numerusform>%Ln запуска в архиве. Вернуть: Запуски ▸ Таблица ▸ Показать архивные.</numerusform>
            <numerusform>%Ln запусков в архиве. Вернуть: Запуски ▸ Таблица ▸ Показать архивные.</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>По %1</translation>
    </message>
    <message numerus="yes">
        <source>The best %Ln</source>
        <translation>
            <numerusform>Топ-%Ln</numerusform>
            <numerusform>Топ-%Ln</numerusform>
            <numerusform>Топ-%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Все запуски</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Чем меньше, тем лучше</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>signalbox::TariffBar</name>
    <message>
        <source>The GPUs, or else the node</source>
        <translation>GPU, иначе узел</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>Цена кВт·ч</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>г CO₂e на кВт·ч</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>What the building draws for each watt of its computers, 1 or more. It applies to cost and CO₂e only.</source>
        <translation>Сколько здание потребляет на каждый ватт своих компьютеров, не меньше 1. Влияет только на стоимость и CO₂e.</translation>
    </message>
    <message>
        <source>This takes a number of %L1 or more.</source>
        <translation>Здесь нужно число не меньше %L1.</translation>
    </message>
</context>
<context>
    <name>signalbox::TextPanel</name>
    <message>
        <source>&amp;Undo</source>
        <translation>О&amp;тменить</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>По&amp;вторить</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>На&amp;йти…</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>&amp;Дополнить</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>С&amp;ледующая проблема</translation>
    </message>
    <message>
        <source>Fi&amp;x this line</source>
        <translation>Исправить &amp;эту строку</translation>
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
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>signalbox::TransferBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Skip existing files</source>
        <translation>Пропустить существующие</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Заменить существующие</translation>
    </message>
</context>
<context>
    <name>signalbox::Transfers</name>
    <message>
        <source>Downloading %1</source>
        <translation>Скачивание %1</translation>
    </message>
    <message numerus="yes">
        <source>Downloaded %Ln file(s) to %1</source>
        <translation>
            <numerusform>%Ln файл скачан в %1</numerusform>
            <numerusform>%Ln файла скачаны в %1</numerusform>
            <numerusform>%Ln файлов скачано в %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Uploading %1</source>
        <translation>Отправка %1</translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл отправлен</numerusform>
            <numerusform>%Ln файла отправлены</numerusform>
            <numerusform>%Ln файлов отправлено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln в очереди</numerusform>
            <numerusform>%Ln в очереди</numerusform>
            <numerusform>%Ln в очереди</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded the files that %1 lacked</source>
        <translation>Скачаны файлы, которых не было в %1</translation>
    </message>
    <message>
        <source>Uploaded the files that the folder lacked</source>
        <translation>Загружены файлы, которых не было в папке</translation>
    </message>
</context>
<context>
    <name>signalbox::Tray</name>
    <message>
        <source>Stay in the &amp;tray when closed</source>
        <translation>Сворачивать в &amp;трей при закрытии</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Показать окно</translation>
    </message>
    <message>
        <source>Show the alerts</source>
        <translation>Показать оповещения</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>This desktop has no system tray. Minimise the window to go on getting alerts.</source>
        <translation>На этом рабочем столе нет трея. Чтобы получать оповещения, сверните окно.</translation>
    </message>
    <message numerus="yes">
        <source>Signalbox: %Ln new alert(s)</source>
        <translation>
            <numerusform>Signalbox: %Ln новое оповещение</numerusform>
            <numerusform>Signalbox: %Ln новых оповещения</numerusform>
            <numerusform>Signalbox: %Ln новых оповещений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::UploadPreview</name>
    <message>
        <source>Add to ignores</source>
        <translation>Добавить в ignores</translation>
    </message>
    <message>
        <source>Files to upload</source>
        <translation>Файлы для отправки</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Не удаётся прочитать папку.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Чтение папки…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) left out by “ignores”.</source>
        <translation>
            <numerusform>%Ln путь исключён через «ignores».</numerusform>
            <numerusform>%Ln пути исключены через «ignores».</numerusform>
            <numerusform>%Ln путей исключено через «ignores».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
            <numerusform>и ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely a secret</source>
        <translation>Похоже на секрет</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большой объём</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Исключить</translation>
    </message>
</context>
<context>
    <name>signalbox::Views</name>
    <message>
        <source>There is no view with this name.</source>
        <translation>Вида с таким именем нет.</translation>
    </message>
    <message>
        <source>Saved the view “%1”.</source>
        <translation>Вид «%1» сохранён.</translation>
    </message>
    <message>
        <source>Copy this view to this computer to open it.</source>
        <translation>Чтобы открыть этот вид, скопируйте его на этот компьютер.</translation>
    </message>
</context>
<context>
    <name>signalbox::ViewsMenu</name>
    <message>
        <source>Named &amp;views</source>
        <translation>&amp;Сохранённые виды</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Back to what was open before</source>
        <translation>&amp;Вернуться к прежнему виду</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>&amp;Сохранить этот вид…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Сохранение вида</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Сохранить в &amp;файл…</translation>
    </message>
    <message>
        <source>&amp;Open a view file…</source>
        <translation>&amp;Открыть файл вида…</translation>
    </message>
    <message>
        <source>Rename the view</source>
        <translation>Переименование вида</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>A view has this name already, and will be replaced.</source>
        <translation>Вид с таким именем уже есть и будет заменён.</translation>
    </message>
    <message>
        <source>A view keeps the open locations, the filter and the layout of the charts.</source>
        <translation>Вид запоминает открытые источники, фильтр и раскладку графиков.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Remove the view</source>
        <translation>Удаление вида</translation>
    </message>
    <message>
        <source>“%1” will be removed. Its logs stay as they are.</source>
        <translation>Вид «%1» будет удалён. Логи останутся.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Save the view as a file</source>
        <translation>Сохранить вид в файл</translation>
    </message>
    <message>
        <source>Open a view file</source>
        <translation>Открыть файл вида</translation>
    </message>
    <message>
        <source>Views (%1)</source>
        <translation>Виды (%1)</translation>
    </message>
    <message>
        <source>Connect to open this view?</source>
        <translation>Подключиться, чтобы открыть вид?</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Источники</translation>
    </message>
    <message>
        <source>It has locations on other computers. Signalbox would log in there with your keys.</source>
        <translation>В нём есть источники на других компьютерах. Signalbox войдёт туда с вашими ключами.</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Открыть без них</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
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
        <translation>Signalbox в реальном времени строит графики по всем точкам из файлов событий TensorBoard и логов CSV или JSON.</translation>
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
    <message>
        <source>Connect to host</source>
        <translation>Подключиться к хосту</translation>
    </message>
</context>
<context>
    <name>signalbox::YamlEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>Текст файла</translation>
    </message>
</context>
</TS>
