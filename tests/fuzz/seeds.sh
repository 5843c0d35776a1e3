# shellcheck shell=bash
# Small valid inputs for the fuzzers to start from. Source this file, then call `write_seeds FOLDER`.

# Prints a protobuf field of under 128 bytes, as printf escapes: `field KEY CONTENT...`.
field() {
    local IFS='' size
    size=$(printf '%b' "${*:2}" | wc -c)
    printf '\\x%s\\x%02x%s' "$1" "$size" "${*:2}"
}

write_seeds() {
    local corpus=$1 number=0
    mkdir -p "$corpus"/{record,event,table,config,edit,compare}
    seed() {
        number=$((number + 1))
        printf '%b' "$2" >"$corpus/$1/seed-$number"
    }
    # An event at step 7 with one value, which has the tag "loss" and the given fields.
    summary() { seed event "\\x09\\0\\0\\0\\x40\\xfc\\x54\\xd9\\x41\\x10\\x07$(field 2a "$(field 0a "$(field 0a loss)" "$@")")"; }
    plugin() { field 4a "$(field 0a "$(field 0a "$1")" "$(field 12 "${2-}")")"; }

    seed record 'one\\ two\\ three\\ \x09\x01\x05\x06\x20\x03\x00\x00\x00\x00\x10'

    local one='\x00\x00\x80\x3f'
    summary "\\x15$one"
    summary "$(field 42 '\x08\x01\x12\x00' "$(field 22 "$one")")" "$(plugin scalars)"
    summary "$(field 42 '\x08\x01' "$(field 2a "$one")")"
    summary "$(field 42 '\x08\x13\x68\x80\x78' "$(field 12 "$(field 12 '\x08\x01')")")" "$(plugin scalars)"
    summary "$(field 22 image)" "$(field 3a node)"
    summary "$(plugin hparams "$(field 1a "$(field 0a "$(field 0a lr)" "$(field 12 "$(field 1a adam)")")")")"
    seed event "$(field 3a '\x08\x01')"
    seed event "$(field 1a brain.Event:2)"

    local csv='\x00\x07\x80' lines='\x01\x07\x80' document='\x02\x07\x80' power='\x03\x07\x80'
    seed table "$csv"'epoch,step,loss,wall_time\n0,1,0.5,1700000000\n0,2,,\n1,3,nan,1e9\nstep,acc\n4,85%\n5,None'
    seed table "$csv"'\xef\xbb\xbfMy run\r\n\r\n"global_step";"a ""b""\r\nc";x;x\r\n1;0,5;1.234,5;\xe2\x88\x921\r\n2.5;1,234;;\r\n'
    seed table "$csv"'\xff\xfes\0t\0e\0p\0\t\0\x3d\xd8\x80\xde\n\0\x31\0\t\0\x32\0\n\0'
    seed table "$lines"'{"_step": 1, "loss": NaN, "eval": {"acc": -Infinity}}\n{"_step": 2, "a": [1e3], "b": "\\u00e9"}\n'
    seed table "$document"'{"best": null, "log_history": [{"epoch": 0.5, "loss": 1e-3, "step": 1}, /* c */ {"step": 2,}]}'
    seed table "$power"'Sensor_ID,Entity_ID,Sensor_Reading,Status,Time_elapsed\nTotal Power,7,224,ok,0.5\nPS/1,7,1,na,1,ok,1\nTotal,,9,,2'

    seed compare '\x00a.lr <= 1e-3 and not (f ~ "^x" or state = running) best 3 by min(loss)\na: &a !!python/object:N\n  lr: 1e-3\nf: !!python/name:f ""\nb: [*a, ~]'
    seed compare '\x01duration > 1,5h or lr != nan\n{"lr": NaN, "m": {"w": [1, -Infinity], "s": "\\u00e9"}}'
    seed compare '\x02^(?!a).*=1\nname: a\nenvironment: {LR: "0.1", API_KEY: x}\nlaunch: {gpus: 2}'

    local block='name: a # c\nhandler: train:handler\nimage: "a/b:1"\nenvironment:\n  A: |\n    x\n  B:\nignores:\n- a\n- b\n'
    local flow='{name: a, params: {A: 1, B: , C}, # c\n ignores: [a, "b",], launch: {sweep: {S: [1, ~]}}}'
    local anchors='---\nbase: &b\n  A: !!str 1\n  ? B\n  : >-\n    x\nenvironment:\n  <<: *b\nparams: *b\n...\n'
    for document in "$block" "$flow" "$anchors"; do
        seed config "$document"
        for choices in '\x00\x00\x00\x00' '\x01\x02\x00\x01' '\x02\x04\x00\x01' '\x03\x04\x00\x00' '\x0b\x05\x00\x00'; do
            seed edit "$choices"'N\x01a: b\x01'"$document"
        done
    done
    seed config '\xef\xbb\xbfnmae:a\r\nhandler\xef\xbc\x9atrian.py:f\r\nlaunch:\r\n\tmemory: 1G\r\n\ttime_limit: 1h\r\nignores: [*.py'
    seed config 'name: \x82\xa0\nhandler: train:handlr\nignores:\n  - train.py\n  - *.pyc\ninstance_type: gpu:b-4\nname = "a'
    seed config '{"properties": {"nodeCount": 2, "priority": -1, "constraints": {"maxWallClockTime": "PT1H"}, "secrets": [],
"pyTorchSettings": {"pythonScriptFilePath": "a b.py", "commandLineArgs": "\\u00e9"}, "environmentVariables":
[{"name": "A", "value": "1"}], "outputDirectories": [{"id": "M", "pathPrefix": "/a", "pathSuffix": "b"}]}}'
}
