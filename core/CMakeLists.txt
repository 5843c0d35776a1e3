signalbox_module(core/base USES Qt6::Core tl::expected Threads::Threads)
signalbox_module(core/series USES core_base)
signalbox_module(core/host USES core_base)
file(GLOB node_scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/node/*.py
     ${PROJECT_SOURCE_DIR}/resources/node/*.txt)
qt_add_resources(core_host node PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${node_scripts})

protobuf_generate_cpp(proto_sources proto_headers events/event.proto)
add_library(event_proto STATIC ${proto_sources} ${proto_headers})
set_target_properties(event_proto PROPERTIES AUTOMOC OFF)
target_include_directories(event_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(event_proto PUBLIC protobuf::libprotobuf-lite)
target_compile_options(event_proto PRIVATE -w)
signalbox_module(core/events USES core_base PRIVATE event_proto)

signalbox_module(core/logs USES core_host core_events core_series PRIVATE core_config)
target_include_directories(core_logs SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})

signalbox_module(core/config USES core_host PRIVATE PkgConfig::yaml_cpp Iconv::Iconv)
qt_add_resources(core_config example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/example/training.yaml ${PROJECT_SOURCE_DIR}/resources/example/train.py)

signalbox_module(core/storage USES core_host core_secrets PRIVATE core_remote)
signalbox_module(core/jobs USES core_config core_storage core_power PRIVATE PkgConfig::libarchive)
signalbox_module(core/data USES core_jobs)
signalbox_module(core/boards USES core_jobs core_remote)
signalbox_module(core/clusters USES core_jobs)

signalbox_module(core/compare USES core_attention core_config)
signalbox_module(core/attention USES core_jobs)

signalbox_module(core/demo USES core_base PRIVATE core_events)
signalbox_module(core/workspace USES core_logs core_data core_boards core_clusters core_compare core_attention
                 PRIVATE core_demo)

signalbox_module(core/secrets USES core_base)
if(Qt6Keychain_FOUND)
    target_link_libraries(core_secrets PRIVATE qt6keychain)
    set_source_files_properties(secrets/keychain.cpp PROPERTIES COMPILE_DEFINITIONS SIGNALBOX_KEYCHAIN
                                                                SKIP_PRECOMPILE_HEADERS ON)
else()
    message(STATUS "QtKeychain was not found, so passwords will be asked for at each start")
endif()

signalbox_module(core/remote USES core_host)
signalbox_module(core/ssh USES core_remote core_secrets PkgConfig::libssh2)

signalbox_module(core/power USES core_logs core_secrets)
if(freeipmi_FOUND)
    target_link_libraries(core_power PRIVATE PkgConfig::freeipmi)
    set_source_files_properties(power/bmc.cpp PROPERTIES COMPILE_DEFINITIONS SIGNALBOX_FREEIPMI SKIP_PRECOMPILE_HEADERS ON)
else()
    message(STATUS "Building without FreeIPMI, so only a host's own tools can read its BMC")
endif()
