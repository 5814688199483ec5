class Regions {
    List<Region> getAllChild() { return below; } // want "one-for-many.*try getAllChildren"
    void deleteRows(String[] id) { } // want "try ids"
    void saveRecord(List<Record> records) { store.saveAll(records); } // want "takes-many.*try saveRecords"
    void run(Page page) {
        for (Script scripts : page.all()) { } // want "many-for-one.*try script"
        int tasks = repository.count(); // want "try taskCount"
    }

    List<Region> regionList, regions, data;
    Options options;
    int maxRetries, seconds;
}

class Exports {
    List<UserDTO> getUserDTO() { return rows; } // want "try getUserDTOs"
}
