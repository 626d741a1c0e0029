// Values as text, and back.
#pragma once

#include <hanoi/position.hpp>
#include <hanoi/puzzle.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

/// Decimal digits alone.
std::optional<Count> parseCount(std::string_view text);
std::string countText(Count count);

/// A peg letter for each disk, smallest first: "BCA". Letter case and spaces are forgiven.
std::optional<Position> parsePosition(std::string_view text, int pegs = maxPegs);
std::string positionText(const Position& position);

std::string pegName(Peg peg, const PegNames& names = {});

/// `Move disk 2 from "A" to "C".`
std::string moveText(Move move, const PegNames& names = {});

/// An English sentence that names the disks and pegs involved.
std::string problemText(const Problem& problem, const PegNames& names = {});

} // namespace hanoi
