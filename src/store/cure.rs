//! Telling a fault of the machine from a fault in the data.

use rusqlite::ErrorCode;

/// If an error is a fault of the machine, such as a full disk, returns advice for the operator.
/// `None` means that the fault is in the data or the code, so trying again will not help.
pub fn machine_fault_advice(error: &anyhow::Error) -> Option<&'static str> {
    let code = error
        .chain()
        .find_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code())?;
    match code {
        ErrorCode::DiskFull | ErrorCode::SystemIoFailure => {
            Some("free some space on the database's disk")
        }
        ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => {
            Some("close the program that is holding the database")
        }
        ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
            Some("let this user write to the database and its folder")
        }
        ErrorCode::OutOfMemory => Some("free some memory"),
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => {
            Some("check `database` in the config, or restore a backup")
        }
        _ => None,
    }
}
