signalbox_module(core/base USES Qt6::Core tl::expected Threads::Threads)
signalbox_module(core/series USES core_base)
signalbox_module(core/host USES core_base)

protobuf_generate_cpp(proto_sources proto_headers events/event.proto)
add_library(event_proto STATIC ${proto_sources} ${proto_headers})
set_target_properties(event_proto PROPERTIES AUTOMOC OFF)
target_include_directories(event_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(event_proto PUBLIC protobuf::libprotobuf-lite)
target_compile_options(event_proto PRIVATE -w)
signalbox_module(core/events USES core_base PRIVATE event_proto)

signalbox_module(core/logs USES core_host core_events core_series)
target_include_directories(core_logs SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})

signalbox_module(core/demo USES core_base PRIVATE core_events)
signalbox_module(core/workspace USES core_logs PRIVATE core_demo)
