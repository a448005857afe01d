// Each kind of answer in each of its forms. render.cpp chooses among them.
#pragma once

#include "lastmove/lastmove.hpp"
#include "wording/document.hpp"

namespace lastmove {

Document document_of(const Solution& solution);
Document document_of(const PositionSolution& solution);
Document document_of(const Table& table);
Document document_of(const TableCheck& check);
Document document_of(const Found& found);
Document document_of(const Proof& proof);
Document document_of(const Sweep& sweep);
Document document_of(const std::vector<Example>& examples);
std::string report_page(const Report& report);

std::string to_json(const Solution& solution);
std::string to_json(const PositionSolution& solution);
std::string to_json(const Table& table);
std::string to_json(const TableCheck& check);
std::string to_json(const Found& found);
std::string to_json(const Proof& proof);
std::string to_json(const Plot& plot);
std::string to_json(const std::vector<Example>& examples);

std::string to_csv(const Table& table);
std::string to_csv(const Found& found);
std::string to_bfile(const Table& table);
std::string to_bfile(const Found& found);
std::string to_xlsx(const Table& table);

}  // namespace lastmove
