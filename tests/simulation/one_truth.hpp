#pragma once

#include <string_view>

namespace wordrace::simulation {

/// Places, names and who is out must agree between the players, the reveal, the podium and the CSV.
void check_one_truth(std::string_view snapshot, std::string_view csv);

}  // namespace wordrace::simulation
