#pragma once

#include "wordrace/system/io_loop.hpp"
#include "wordrace/system/socket.hpp"

#include "admission.hpp"

namespace wordrace::http {

/// Takes a connection over for streaming on `loop`, leaving `socket` closed. Null if that fails.
std::shared_ptr<stream::Socket> make_stream_socket(net::TcpSocket& socket, Admission::Ticket ticket,
                                                   net::IoLoop& loop);

}  // namespace wordrace::http
